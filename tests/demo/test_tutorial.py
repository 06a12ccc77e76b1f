"""Follows docs/tutorial.md, block by block."""

import runpy
import shlex
from io import StringIO

from django.core.management import call_command

from advisor.scaffolding import writing
from tests.extending.outside import blocks_in, outside, path_of  # noqa: F401
from tests.extending.talking import talk


def run_its_test(app):
    module = runpy.run_path(str(app.root / "myshop/tests/test_free_shipping.py"))
    cases = module["test_case"].pytestmark[0].args[1]
    for case in cases:
        module["test_case"](case)
    return len(cases)


def test_the_tutorial_works_as_written(outside, monkeypatch):  # noqa: F811
    monkeypatch.setattr(writing, "CHECKOUT", outside.root)
    monkeypatch.chdir(outside.root)
    done = []
    for language, text in blocks_in("tutorial.md"):
        if language == "console":
            steps = [step.splitlines() for step in f"\n{text}".split("\n> ")[1:]]
            for (_, *wanted), shown in zip(steps, talk(*(step[0] for step in steps)), strict=True):
                assert all(line in shown for line in wanted), shown
            done.append("chat")
        elif language != "sh":
            outside.install({path_of(text): text})
        for line in text.splitlines() if language == "sh" else ():
            if line.startswith("./run new_agent"):
                call_command(*shlex.split(line)[1:], stdout=StringIO())
                outside.install()
            if line.startswith(("./run new_agent", "./run test")):
                done.append(run_its_test(outside))
    assert done == [2, "chat", "chat", "chat", 3]
