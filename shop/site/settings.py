"""Django's settings. docs/running.md lists the environment variables."""

import os
import warnings

import django_stubs_ext

from shop.launcher.places import DataFolder, cache_dir
from shop.site import admin_look, environment

django_stubs_ext.monkeypatch()  # Lets generic classes such as ModelAdmin[Product] be subscripted.

# The matrices are tiny and requests already run side by side; more threads only fight over the cores.
for _variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_variable, "1")
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")

_folder = DataFolder.from_environment()
DATA_DIR = _folder.path
CACHE_DIR = cache_dir()

FLOORWALKER_ADVISOR = "advisor.desk.Desk"
FLOORWALKER_DISPATCH_ALL_AGENTS = environment.switch("FLOORWALKER_DISPATCH_ALL_AGENTS", default=False)
FLOORWALKER_AGENTS_OFF = environment.names("FLOORWALKER_AGENTS_OFF")
FLOORWALKER_PHOTO_SEARCH = environment.switch("FLOORWALKER_PHOTO_SEARCH", default=False)
FLOORWALKER_PHOTO_MODEL = os.environ.get("FLOORWALKER_PHOTO_MODEL") or "google/siglip-base-patch16-224"
FLOORWALKER_TURN_DEADLINE = environment.seconds("FLOORWALKER_TURN_DEADLINE", default=20)
FLOORWALKER_RATE_LIMITS = environment.switch("FLOORWALKER_RATE_LIMITS", default=True)
FLOORWALKER_PAYMENT_PROVIDERS = ["shop.payments.invoice.Invoice", "shop.payments.card.TestCard"]
_up = _folder.run / "up.lock"  # holds the address at which `up` last served this store
FLOORWALKER_URL = environment.address(
    "FLOORWALKER_URL", default=(_up.exists() and _up.read_text()) or "http://127.0.0.1:8000"
)
# Read and checked by advisor.llm.config, since each agent may have variables of its own.
FLOORWALKER_MODELS = {
    name: value.strip() for name, value in os.environ.items() if name.startswith(("OPENAI_", "FLOORWALKER_"))
}

DEBUG = False
SECRET_KEY = os.environ.get("FLOORWALKER_SECRET_KEY") or _folder.secret_key()
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *environment.names("FLOORWALKER_ALLOWED_HOSTS")]

INSTALLED_APPS = [
    *environment.apps("FLOORWALKER_APPS"),  # first, so that their templates win
    "advisor",
    "shop",
    "shop.accounts",
    "shop.launcher",
    "catalog",
    "channels",
    "django_htmx",
    "unfold",  # before admin, whose site it replaces
    "unfold.contrib.filters",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "shop.accounts.sessions.middleware",
]
ROOT_URLCONF = "shop.site.urls"
ASGI_APPLICATION = "shop.site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "shop.views.context.storefront",
            ],
        },
    },
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign_in"
PASSWORD_RESET_TIMEOUT = 60 * 60
USE_I18N = False  # The store speaks English, and looking the language up slows every link and number.
TIME_ZONE = "UTC"
# A variant is eight fields of its product's form in admin, so the default of 1,000 stops at about 120.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000

_smtp = environment.mail_server("FLOORWALKER_SMTP_URL")
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if _smtp.host else 'console'}.EmailBackend"
EMAIL_HOST, EMAIL_PORT = _smtp.host, _smtp.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _smtp.user, _smtp.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _smtp.scheme == "smtp+starttls", _smtp.scheme == "smtps"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("FLOORWALKER_MAIL_FROM") or "shop@localhost"

UNFOLD = admin_look.UNFOLD

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # Straight from the apps, so there is no collectstatic step to go stale.
MEDIA_URL = "/media/"
MEDIA_ROOT = DATA_DIR / "media"
# Django says this of every file that it serves under ASGI; the files are small enough to read whole.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

_WORKER_THREADS = 16

_database = environment.database(os.environ.get("DATABASE_URL") or _folder.database_url)
_database["OPTIONS"] = {
    "connect_timeout": 10,
    "options": "-c jit=off",
    # A connection for each worker thread and a few to spare, so that no turn waits for one.
    "pool": {"min_size": 2, "max_size": _WORKER_THREADS + 4, "timeout": 10},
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
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = _WORKER_THREADS
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # A 404 is not news.
    },
}
