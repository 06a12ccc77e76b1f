"""Wiring. Loading the settings loads the Celery app, so every process sends tasks to the same broker."""

import gc

from shop.site.celery import app as celery_app

# At the default of 700, a sixth of a start goes on searching the newly imported modules for garbage.
gc.set_threshold(20_000)

__all__ = ["celery_app"]
