"""What an evaluation found, in the form in which it is saved."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from advisor.evaluation.attempts import Failure
from advisor.evaluation.blame import Blame
from advisor.evaluation.cases import Case
from advisor.runs import Run
from shop.visit.values import Frozen

LARGEST_RUN = 500_000_000

Status = Literal["passed", "flaky", "failed", "skipped"]


class BadRun(Exception):
    pass


class Exchange(Frozen):
    action: str
    reply: str
    milliseconds: float
    runs: list[Run]


class Try(Frozen):
    turns: list[Exchange]
    failure: Failure | None = None
    blame: Blame | None = None


class Result(Frozen):
    name: str
    place: str
    skill: str
    agent: str
    script: str
    """A digest of the case's actions: only a run of the same ones can serve as its baseline."""
    tries: list[Try] = []
    skipped: str = ""

    @classmethod
    def of(cls, case: Case, **found: object) -> "Result":
        named = case.model_dump(include={"name", "skill", "agent"})
        return cls.model_validate(named | {"place": case.place, "script": case.script} | found)

    @property
    def passes(self) -> list[Try]:
        return [one for one in self.tries if one.failure is None]

    @property
    def first_failed(self) -> Try | None:
        return next((one for one in self.tries if one.failure), None)

    @property
    def status(self) -> Status:
        if not self.tries:
            return "skipped"
        return "passed" if self.first_failed is None else "flaky" if self.passes else "failed"


class Evaluation(Frozen):
    format: Literal[1] = 1
    started: datetime
    models: list[str] = []
    """Empty for a local run."""
    results: list[Result]

    @classmethod
    def load(cls, file: Path) -> "Evaluation":
        try:
            if file.stat().st_size > LARGEST_RUN:
                raise BadRun(f"{file}: a saved run holds at most {LARGEST_RUN:,} bytes.")
            return cls.model_validate_json(file.read_bytes())
        except OSError as error:
            raise BadRun(f"{file}: {error.strerror}.") from None
        except ValidationError:
            raise BadRun(f"{file} is not a run that `evaluate --save` wrote.") from None

    def save(self, file: Path) -> None:
        draft = file.with_name(f"{file.name}.new")
        draft.write_text(self.model_dump_json(), "utf-8")
        draft.replace(file)
