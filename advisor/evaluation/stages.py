"""Where cases are played: in a process of its own, on the store or on a demo that is kept beside it."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.conf import settings
from django.utils import timezone

from advisor.evaluation.cases import Case, Catalog
from advisor.evaluation.results import Evaluation, Result
from advisor.evaluation.running import Baselines
from shop.locks import locked
from shop.visit.values import Frozen

# What the demo's database is made by, beside every app's migrations.
_MAKERS = {"catalog": ("**/*.py",), "shop": ("demo/**/*.*", "articles.py", "importing.py")}

_STORE_PLACES = {
    *("DATABASE_URL", "REDIS_URL"),
    *("FLOORWALKER_FILES_DIR", "FLOORWALKER_MEDIA_STORAGE", "FLOORWALKER_UPLOADS_STORAGE"),
}


class StageFailed(Exception):
    pass


class Job(Frozen):
    files: list[Path]
    names: set[str]
    repeats: int
    baselines: Baselines
    fill: bool
    """Whether to load the demo into an empty database first."""


@contextmanager
def own_folder() -> Iterator[Path]:
    """One evaluation at a time works in it."""
    folder = Path(settings.DATA_DIR, "evaluation")
    folder.mkdir(mode=0o711, exist_ok=True)  # under root, the servers pass through as another user
    waiting = "Waiting for another evaluation to finish ..."
    with locked(folder / "lock", lambda: print(waiting, file=sys.stderr)):
        yield folder


def play(
    folder: Path, catalog: Catalog, cases: Sequence[Case], repeats: int, baselines: Baselines, *, model: bool
) -> list[Result]:
    variables = dict(os.environ) | ({} if model else {"FLOORWALKER_MODEL_MODE": "off"})
    if catalog == "demo":
        variables = {name: one for name, one in variables.items() if name not in _STORE_PLACES}
        variables |= {"FLOORWALKER_DATA_DIR": str(_demo_in(folder)), "FLOORWALKER_PHOTO_SEARCH": "off"}
    own = {case.script: baselines[case.script] for case in cases if case.script in baselines}
    job = Job(
        files=list(dict.fromkeys(case.file for case in cases)),
        names={case.name for case in cases},
        repeats=repeats,
        baselines=own,
        fill=catalog == "demo",
    )
    with TemporaryDirectory() as scratch:
        asked, answered = Path(scratch, "job.json"), Path(scratch, "results.json")
        asked.write_text(job.model_dump_json(), "utf-8")
        command = [sys.executable, "-m", "shop.launcher", "play_cases", str(asked), str(answered)]
        with subprocess.Popen(command, env=variables) as child:
            try:
                child.wait()
            except KeyboardInterrupt:
                child.terminate()  # which lets it stop its servers
                child.wait()
                raise
        if child.returncode:
            raise StageFailed(f"The cases on the {catalog}'s catalog could not be played: see above.")
        return Evaluation.load(answered).results


def _demo_in(folder: Path) -> Path:
    """Made afresh when what it is made by changes, and each day, since its orders have ages."""
    digest = hashlib.sha256(str(timezone.localdate()).encode())
    for app in apps.get_app_configs():
        for pattern in ("migrations/*.py", *_MAKERS.get(app.name, ())):
            for file in sorted(Path(app.path).glob(pattern)):
                if file.is_file() and file.suffix != ".pyc":
                    digest.update(file.read_bytes())
    demo = folder / f"demo-{digest.hexdigest()[:12]}"
    for stale in set(folder.glob("demo-*")) - {demo}:
        shutil.rmtree(stale, ignore_errors=True)
    return demo
