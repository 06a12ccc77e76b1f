from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from django.core.management import BaseCommand, CommandError
from django.template.loader import render_to_string
from django.utils import timezone

from advisor.evaluation import reading, stages, terminal
from advisor.evaluation.cases import Case, Catalog
from advisor.evaluation.results import BadRun, Evaluation, Result
from advisor.evaluation.running import baselines_in
from advisor.evaluation.summary import Summary
from advisor.llm.consultant import ModelAgent
from advisor.registry import agents
from shop.visit.state import changed

MOST_REPEATS = 100
BAD_INPUT = 2


class Command(BaseCommand):
    help = "Play the advisor's cases, and name the agent to blame for each failure. See docs/evaluating.md."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("paths", nargs="*", type=Path, help="case files or folders; by default every app's cases/")
        add("--agent", help="only this agent's own cases")
        add("--only", metavar="TEXT", default="", help="only cases with this in their name or skill")
        add("--model", action="store_true", help="use the language model that the variables name")
        add("--repeat", type=int, default=1, metavar="N", help="play each case N times")
        add("--threshold", type=float, default=100, metavar="PERCENT", help="the least pass rate (100)")
        add("--save", type=Path, metavar="FILE", help="keep this run, to compare a later one with")
        add("--compare", type=Path, metavar="FILE", help="show what was mended and broke since that run")
        add("--html", type=Path, metavar="FILE", help="where to write the page")

    def handle(self, **options: Any) -> None:
        try:
            _check(options)
            cases = _chosen(options["paths"], options["agent"], options["only"])
            earlier = options["compare"] and Evaluation.load(options["compare"])
            with stages.own_folder() as folder:
                summary = Summary(_play(folder, cases, earlier, options["repeat"], options["model"]), earlier)
                console, page = (
                    terminal.console_on(self.stdout),
                    options["html"] or folder / "report.html",
                )
                terminal.show(console, summary)
                page.write_text(render_to_string("advisor/evaluation.html", {"summary": summary}), "utf-8")
                console.print(terminal.plain(f"The page: {page}"), soft_wrap=True)
            if options["save"]:
                summary.run.save(options["save"])
        except (reading.BadCase, BadRun, stages.StageFailed, OSError) as error:
            raise CommandError(terminal.plain(str(error)).plain, returncode=BAD_INPUT) from error
        if summary.rate is None:
            raise CommandError("Every case was skipped.")
        if summary.rate < options["threshold"]:
            raise CommandError(f"The pass rate is below the threshold of {options['threshold']:g}%.")


def _check(options: dict[str, Any]) -> None:
    """Before the run, which with a model costs money."""
    if not 1 <= options["repeat"] <= MOST_REPEATS:
        raise BadRun(f"--repeat takes 1 to {MOST_REPEATS}.")
    if not 0 <= options["threshold"] <= 100:
        raise BadRun("--threshold takes a percentage, from 0 to 100.")
    if options["model"] and not _models():
        raise BadRun("--model needs a model: set OPENAI_API_KEY or OPENAI_BASE_URL (docs/models.md).")
    for file in filter(None, (options["save"], options["html"])):
        if file.is_dir() or not file.parent.is_dir():
            raise BadRun(f"Cannot write {file}: name a file in a folder that exists.")


def _models() -> list[str]:
    servers = (agent.server for agent in agents().values() if isinstance(agent, ModelAgent))
    return sorted({server.model for server in servers if server})


def _chosen(paths: list[Path], agent: str | None, only: str) -> list[Case]:
    cases = [
        case
        for case in reading.read(paths or reading.installed())
        if agent in (None, case.agent) and only.lower() in f"{case.name} {case.skill}".lower()
    ]
    if not cases:
        raise BadRun("There is no such case.")
    return cases


def _play(
    folder: Path, cases: list[Case], earlier: Evaluation | None, repeats: int, model: bool
) -> Evaluation:
    """Each case's last pass is remembered, so that blame has a run to go by that nobody had to save."""
    memory, started = folder / f"passed-{'with-model' if model else 'local'}.json", timezone.now()
    passed: list[Result] = []
    with suppress(BadRun):
        passed = Evaluation.load(memory).results
    baselines = baselines_in([*passed, *(earlier.results if earlier else ())])
    results: list[Result] = []
    for catalog in get_args(Catalog):
        if own := [case for case in cases if case.catalog == catalog]:
            results += stages.play(folder, catalog, own, repeats, baselines, model=model)
    latest = {one.name: changed(one, tries=one.passes[:1]) for one in (*passed, *results) if one.passes}
    Evaluation(started=started, results=list(latest.values())).save(memory)
    return Evaluation(started=started, models=_models() if model else [], results=results)
