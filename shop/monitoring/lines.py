"""How a log record is written: with its visit and turn, and with nothing private."""

import json
import logging
import re
import sys
from collections.abc import Mapping
from datetime import UTC, datetime

from shop.monitoring import failures, ids
from shop.monitoring.scrubbing import HIDDEN, scrubbed

# These quote what they were handling: a task's arguments, a connection, a query.
_QUOTING = {"asyncio", "celery", "channels_redis", "daphne", "kombu", "psycopg", "twisted"}
_QUOTATION = re.compile(r"""['"<({\[]""")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")


class WithIds(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        carriers = (getattr(record, "request", None), record.exc_info and record.exc_info[1])
        carried = (getattr(carrier, ids.ATTRIBUTE, None) for carrier in carriers)
        record.ids = next(filter(None, carried), None) or ids.current()
        return True


class Lines(logging.Formatter):
    def __init__(self, *, as_json: bool = False, private: bool = False) -> None:
        """With `private`, nothing is hidden."""
        super().__init__()
        self.as_json, self.private = as_json, private

    def format(self, record: logging.LogRecord) -> str:
        message, trace = self._whole(record) if self.private else _discreet(record)
        own: ids.Ids = getattr(record, "ids", {})
        if self.as_json:
            time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
            fields = {"time": time, "level": record.levelname, "logger": record.name, **own}
            return json.dumps(fields | {"message": message} | ({"exception": trace} if trace else {}))
        marks = "".join(f" {name}={own[name]}" for name in ("visit", "turn") if name in own)
        # Indented, so that no text can pass for a line of its own.
        body = _CONTROL.sub(" ", f"{message}\n{trace}".strip()).replace("\n", "\n  ")
        return f"{self.formatTime(record)} {record.levelname} {record.name}{marks}: {body}"

    def _whole(self, record: logging.LogRecord) -> tuple[str, str]:
        return record.getMessage(), self.formatException(record.exc_info) if record.exc_info else ""


def _discreet(record: logging.LogRecord) -> tuple[str, str]:
    problem = record.exc_info[1] if record.exc_info else None
    library = record.name.partition(".")[0]
    text = failures.summary(record.msg) if isinstance(record.msg, BaseException) else str(record.msg)
    arguments = record.args
    if library in _QUOTING:
        if "Traceback" in text:  # daphne formats its own, while it handles the exception
            text, problem = text.partition("Traceback")[0], problem or sys.exception()
        elif library == "asyncio" and not arguments:
            text = _QUOTATION.split(text)[0]
        elif isinstance(arguments, Mapping):
            arguments = {name: _unquoted(value) for name, value in arguments.items()}
        else:
            arguments = tuple(map(_unquoted, arguments or ()))
    try:
        text = text % arguments if arguments else text
    except (TypeError, ValueError, KeyError):  # logging's own report of this would print the arguments
        text += " (its arguments do not fit)"
    return scrubbed(text), failures.trace(problem) if problem else ""


def _unquoted(value: object) -> object:
    if isinstance(value, BaseException):
        return failures.summary(value)
    if isinstance(value, dict) and "task" in value:  # the headers of a task that Celery doesn't know
        value = value["task"]
    if isinstance(value, str):
        return HIDDEN if _QUOTATION.search(value) else value
    return value if isinstance(value, int | float | None) else f"<{type(value).__name__}>"
