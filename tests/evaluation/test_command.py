"""`evaluate`, with the cases played in this process. CI runs the whole of it, on its own database."""

import io
import itertools

import pytest
from django.core.management import CommandError, call_command

from advisor.evaluation import stages
from advisor.evaluation.running import evaluate
from shop.models import Visit
from tests.evaluation.faults import empty, planted

CASES = """
lamps <b>[red]</b>:
  - {say: lamps, cards: [lamp]}
greeting:
  - {say: "hello \\e[2J", facts: [greeting]}
needs a model:
  agent: reader_model
  steps: [{say: something snowy, finds: {}}]
"""


@pytest.fixture
def run(orders, chat, written, tmp_path, monkeypatch, settings):
    def play(_folder, _catalog, cases, repeats, baselines, *, model):
        return evaluate(cases, repeats=repeats, baselines=baselines)

    def command(*arguments):
        out = io.StringIO()
        try:
            call_command("evaluate", tmp_path / "own.yaml", *map(str, arguments), stdout=out)
        except CommandError as error:
            return error.returncode, f"{out.getvalue()}{error}"
        return 0, out.getvalue()

    written(CASES)
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(stages, "play", play)
    return command


def test_two_runs_show_what_was_mended_and_what_broke(run, tmp_path):
    visits, saved, page = Visit.objects.count(), tmp_path / "run.json", tmp_path / "page.html"
    with planted("small_talk", empty("facts")):
        status, said = run("--save", saved, "--threshold", 50)
    assert (status, "1 passed, 1 failed, 1 skipped" in said, "\x1b" in said) == (0, True, False)
    with planted("recommendation", empty("picks")):
        status, said = run("--compare", saved, "--html", page)
    said = " ".join(said.split())
    assert status == 1
    assert "Mended: 1 own: greeting (0/1 → 1/1) Broke: 1 own: lamps <b>[red]</b> (1/1 → 0/1)" in said
    assert "Blame: recommendation, in step 1 Evidence: a passing run" in said
    html = page.read_text()
    assert "lamps &lt;b&gt;[red]" in html
    assert "Blame: recommendation" in html
    assert not any(outside in html for outside in ("<script", "<link", "src=", "url("))
    assert Visit.objects.count() == visits


def test_the_last_pass_is_remembered_for_blame(run):
    assert run("--only", "greeting")[0] == 0
    with planted("small_talk", empty("facts")):
        assert "Blame: small_talk" in run("--only", "greeting")[1]


def test_repeats_show_flakiness_and_a_passing_repeat_tells_who(run):
    turns = itertools.count()
    with planted("small_talk", lambda part: "facts" in part and next(turns) % 2 and part.update(facts=[])):
        status, said = run("--only", "greeting", "--repeat", 2)
    assert status == 1
    assert all(words in said for words in ("FLAKY own: greeting, passed 1 of 2", "Blame: small_talk", "50%"))


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--agent", "reader_model"], 1, "Every case was skipped"),
        (["--only", "nothing like it"], 2, "no such case"),
        (["--model"], 2, "needs a model"),
        (["--repeat", 0], 2, "1 to 100"),
        (["--compare", __file__], 2, "is not a run"),
    ],
)
def test_a_run_of_nothing_never_passes(run, arguments, status, cause):
    found, said = run(*arguments)
    assert (found, cause in said) == (status, True)


def test_a_step_that_the_shop_refuses_fails_only_its_own_case(run, written):
    written("gone: [{open: no-such-thing}]\nfine: [{open: lamp}]")
    status, said = run()
    assert status == 1
    assert all(words in said for words in ("Refused", "Blame: can't tell", "1 passed, 1 failed"))
