from importlib import import_module

from django.apps import AppConfig
from django.core import checks


class AdvisorConfig(AppConfig):
    name = "advisor"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        checks.register(_declarations)


def _declarations(**_: object) -> list[checks.Error]:
    """Imported only when the checks run, so that the web process never loads the agents."""
    errors: list[checks.Error] = import_module("advisor.checks").errors()
    return errors
