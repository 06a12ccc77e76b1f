from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection, transaction
from django.utils import timezone
from rich.console import Console
from rich.progress import Progress

from advisor.evaluation.reading import read
from advisor.evaluation.results import Evaluation
from advisor.evaluation.running import evaluate
from advisor.evaluation.stages import Job
from advisor.grounding.reader import warm_up
from catalog import preparing
from catalog.embeddings import ModelUnavailable
from catalog.models import Product
from shop.demo import loading


class Command(BaseCommand):
    help = "The half of `evaluate` that works on a database. Run `evaluate` instead."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("job", type=Path)
        parser.add_argument("results", type=Path)

    def handle(self, *, job: Path, results: Path, **options: Any) -> None:
        asked, console = Job.model_validate_json(job.read_bytes()), Console(stderr=True)
        cases = [case for case in read(asked.files) if case.name in asked.names]
        try:
            if asked.fill and not Product.objects.exists():
                console.print("Loading the demo catalog ...")
                _fill()
            warm_up()  # so that no agent's time holds the loading of a model
        except ModelUnavailable as error:
            raise CommandError(str(error)) from error
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Playing", total=len(cases))
            found = evaluate(
                cases, repeats=asked.repeats, baselines=asked.baselines, progress=lambda: bar.advance(task)
            )
        Evaluation(started=timezone.now(), results=found).save(results)


@transaction.atomic
def _fill() -> None:
    loading.load()
    while preparing.work_on():
        pass
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
