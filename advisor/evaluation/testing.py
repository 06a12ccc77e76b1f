"""Cases in a test suite.

@pytest.mark.parametrize("case", cases_in(FILE_OR_FOLDER), ids=lambda case: case.name)
def test_case(case, db):
    check(case)
"""

from pathlib import Path
from unittest import SkipTest

from advisor.evaluation.attempts import attempt, why_skipped
from advisor.evaluation.cases import Case
from advisor.evaluation.reading import read


def cases_in(*paths: Path | str) -> list[Case]:
    return read(paths)


def check(case: Case) -> None:
    """Plays it on whatever catalog the test has loaded."""
    if why := why_skipped(case):
        raise SkipTest(why)
    made = attempt(case)
    if failure := made.failure:
        said = [
            f"> {step.action}\n  {one.answer.reply}"
            for step, one in zip(case.steps, made.turns, strict=False)
        ]
        raise AssertionError("\n".join([case.place, *said, *failure.lines]))
