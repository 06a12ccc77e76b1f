"""Gives each task a scope for its ids, and counts those that fail."""

from contextlib import ExitStack
from typing import Any

from celery.signals import task_failure, task_postrun, task_prerun

from shop.monitoring import ids
from shop.monitoring.counting import Count, count


@task_prerun.connect
def _begin(task: Any, **_: object) -> None:
    task.request.log_scope = ExitStack()
    task.request.log_scope.enter_context(ids.scope())


@task_postrun.connect
def _end(task: Any, **_: object) -> None:
    task.request.log_scope.close()


@task_failure.connect
def _failed(**_: object) -> None:
    count(Count.TASK_ERRORS)
