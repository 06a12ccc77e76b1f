"""The moments at which a sale starts and ends."""

import re
import warnings
from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from dateutil import parser
from django.utils import timezone

from catalog.importers.cells import is_empty, shown
from catalog.importers.drafts import BadCell

_NUMERIC = re.compile(r"(\d\d?)([./-])(\d\d?)\2\d\d")


EITHER_WAY = "These dates can be read two ways, so the shorter time is taken; write them as 2030-12-31"


class Dates:
    """Reads a table's date columns, which share one order of day and month."""

    def __init__(self, cells: Iterable[str], note: Callable[[str, str], None]) -> None:
        """`note` is as `Draft.note`, and hears of each guess that matters."""
        self.note = note
        found = [match for cell in set(cells) if (match := _NUMERIC.match(cell))]
        shown_orders = {
            int(match[3]) <= 12 for match in found if match[2] == "." or max(map(int, match.group(1, 3))) > 12
        }
        self.orders = tuple(shown_orders) if len(shown_orders) == 1 else (False, True)
        """Whether the day may come first, and whether the month may."""
        self.now = timezone.now()

    def read(self, cell: str, column: str, *, end: bool = False) -> datetime | None:
        """With no zone it is in the store's, and an `end` with no time of day includes that day."""
        if is_empty(cell):
            return None
        found = [_parsed(cell, order) for order in (self.orders if _NUMERIC.match(cell) else (False,))]
        if None in found:
            raise BadCell(f"{shown(cell)} is not a date; write it as 2030-12-31", column)
        written = sorted(filter(None, found))
        first, last = (_placed(moment, end) for moment in (written[0], written[-1]))
        if first != last and last > self.now:
            self.note(EITHER_WAY, cell)
        if last > self.now and written[0].tzinfo is None:
            self.note("Dates with no time zone are read in the store's", timezone.get_current_timezone_name())
        return first if end else last


def _placed(moment: datetime, end: bool) -> datetime:
    if moment.tzinfo:
        return moment
    return timezone.make_aware(moment + timedelta(days=end and moment.time() == time()))


@lru_cache(maxsize=5000)
def _parsed(cell: str, day_first: bool) -> datetime | None:
    if re.fullmatch(r"[3-9]\d{4}(\.\d+)?", cell):  # a spreadsheet's count of days
        return datetime.combine(date(1899, 12, 30), time()) + timedelta(minutes=round(float(cell) * 1440))
    if len(cell) > 100 or not re.search(r"\d{4}\D*\d|\w\W+\d{4}|\d[./-]\w+[./-]\d\d", cell):
        return None
    try:
        with warnings.catch_warnings(action="error"):  # of a zone that it would drop, such as "EST"
            # It takes "GMT+2" as POSIX does, for two hours behind.
            moment = parser.parse(re.sub(r"(?:GMT|UTC)(?=[+-])", "", cell), dayfirst=day_first)
        moment.utcoffset()
    except (ValueError, ArithmeticError, Warning):
        return None
    return moment.replace(year={1: 4, 9999: 9996}.get(moment.year, moment.year))  # room for a zone's offset
