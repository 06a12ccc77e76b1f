"""Whether a sale price with dates holds today."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

from dateutil import parser

from catalog.importers.cells import is_empty, shown
from catalog.importers.drafts import BadCell

NOTE = "Sale prices with dates were taken as they stand today. Import again when a sale starts or ends."


def today() -> date:
    return datetime.now(UTC).date()


def has_begun(cell: str, column: str) -> bool:
    return _holds(cell, column, lambda day, now: day <= now)


def goes_on(cell: str, column: str) -> bool:
    return _holds(cell, column, lambda day, now: day >= now)


def _holds(cell: str, column: str, test: Callable[[date, date], bool]) -> bool:
    """01/02/2030 can be read two ways, which matters only if today lies between them."""
    if is_empty(cell):
        return True
    if re.fullmatch(r"[3-9]\d{4}(\.\d+)?", cell):  # a spreadsheet's count of days
        cell = str(date(1899, 12, 30) + timedelta(int(cell[:5])))
    orders = (False,) if re.match(r"\d{4}", cell) else (False, True)
    try:
        days = [
            parser.parse(cell, dayfirst=order, ignoretz=True).date() for order in orders if len(cell) < 100
        ]
    except (ValueError, ArithmeticError):
        days = []
    if not days or not re.search(r"\d{4}|\d[./-]\w+[./-]\d\d", cell):
        raise BadCell(f"{shown(cell)} is not a date; write it as 2030-12-31", column)
    answers = {test(day, today()) for day in days}
    if len(answers) > 1:
        raise BadCell(f"{shown(cell)} may mean {days[0]} or {days[1]}; write one of those", column)
    return answers.pop()
