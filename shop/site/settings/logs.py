"""What is logged and counted, and how. docs/monitoring.md describes it."""

import logging
import os

from django.core.exceptions import ImproperlyConfigured

from shop.site import environment


def _choice(name: str, default: str, *others: str) -> str:
    value = os.environ.get(name, "").strip().lower() or default
    if value not in (default, *others):
        raise ImproperlyConfigured(f'{name} must be {", ".join(others)} or {default}, not "{value}".')
    return value


FLOORWALKER_METRICS_TOKEN = os.environ.get("FLOORWALKER_METRICS_TOKEN", "").strip()
FLOORWALKER_BACKLOG = "advisor.backlog.backlog"
FLOORWALKER_LOG_PRIVATE = environment.switch("FLOORWALKER_LOG_PRIVATE", default=False)

_level = _choice("FLOORWALKER_LOG_LEVEL", "warning", "debug", "info", "error").upper()
_as_json = _choice("FLOORWALKER_LOG_FORMAT", "text", "json") == "json"
_own = ["advisor", "catalog", "shop", *environment.names("FLOORWALKER_APPS")]

logging.captureWarnings(capture=True)  # pydantic's quote the values that they are about
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"ids": {"()": "shop.monitoring.lines.WithIds"}},
    "formatters": {
        "lines": {
            "()": "shop.monitoring.lines.Lines",
            "as_json": _as_json,
            "private": FLOORWALKER_LOG_PRIVATE,
        }
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "level": _level,
            "filters": ["ids"],
            "formatter": "lines",
        }
    },
    # Below WARNING, libraries log addresses, queries and prompts. So the level opens only the store's own.
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        **{app.partition(".")[0]: {"level": _level} for app in _own},
        "celery.task": {"handlers": ["console"], "propagate": False},  # Celery would add a handler of its own
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # A 404 is not news.
    },
}
