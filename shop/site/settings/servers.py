"""PostgreSQL, Valkey and Celery."""

import os

from celery.schedules import crontab

from shop.launcher.places import DataFolder
from shop.site import environment

_folder = DataFolder.from_environment()
_WORKER_THREADS = 16

_database = environment.database(os.environ.get("DATABASE_URL") or _folder.database_url)
_database["OPTIONS"] = {
    "connect_timeout": 10,
    "options": "-c jit=off",
    # A connection for each worker thread and a few to spare, so that no turn waits for one.
    # Its attempts to reconnect grow further apart, so it gives up soon and the next request starts anew.
    "pool": {"min_size": 2, "max_size": _WORKER_THREADS + 4, "timeout": 10, "reconnect_timeout": 8},
    **_database.get("OPTIONS", {}),
}
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = os.environ.get("REDIS_URL") or _folder.redis_url
CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}}
# The core layer drops idle sockets and loses frames with redis-py 8; pub/sub does neither.
CHANNEL_LAYERS = {
    "default": {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [REDIS_URL]}},
}

CELERY_BROKER_URL = environment.celery_url(REDIS_URL)
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
# Whoever queues a task for a shopper must not wait for a broker that is down. A worker keeps trying.
CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, "socket_connect_timeout": 2, "socket_timeout": 4}
CELERY_BROKER_POOL_LIMIT = _WORKER_THREADS + 4
CELERY_RESULT_BACKEND = CELERY_BROKER_URL
CELERY_RESULT_EXPIRES = 300
CELERY_TASK_IGNORE_RESULT = True  # A task in a chord's header sets ignore_result=False.
CELERY_TASK_SERIALIZER = CELERY_RESULT_SERIALIZER = "json"
CELERY_ACCEPT_CONTENT = ["json"]
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {
    "celery": {},
    "index": {"routing_key": "index"},
    "models": {"routing_key": "models"},
}
CELERY_TASK_ROUTES = {"catalog.tasks.embed_*": {"queue": "index"}}
# By the clock where they are rare, so that restarts never put one off.
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": schedule}
    for task, schedule in {
        "advisor.sweep": 2.0,
        "catalog.tasks.advance_sales": 5.0,
        "catalog.tasks.embed_pending": crontab(minute="*/15"),
        "advisor.expire": crontab(minute=0),
        "shop.tasks.expire_uploads": crontab(minute=0),
    }.items()
}
CELERY_WORKER_CONSUMER = "shop.site.consuming:Reconnecting"
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = _WORKER_THREADS
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False
