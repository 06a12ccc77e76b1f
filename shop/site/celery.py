import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.site.settings")

app = Celery("floorwalker", include=["shop.monitoring.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.loader.override_backends = dict.fromkeys(("redis", "rediss"), "shop.site.results:ChordsOnly")
app.autodiscover_tasks()
app.set_default()  # The current app is kept by thread, and daphne runs views in many.
