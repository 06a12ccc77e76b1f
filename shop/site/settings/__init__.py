"""Django's settings. docs/running.md lists the environment variables."""

import os

import django_stubs_ext

from shop.launcher.places import DataFolder, cache_dir
from shop.site import admin_look, environment
from shop.site.settings.files import *  # noqa: F403
from shop.site.settings.limits import *  # noqa: F403
from shop.site.settings.logs import *  # noqa: F403
from shop.site.settings.security import *  # noqa: F403
from shop.site.settings.servers import *  # noqa: F403

django_stubs_ext.monkeypatch()  # Lets generic classes such as ModelAdmin[Product] be subscripted.

# The matrices are tiny and requests already run side by side; more threads only fight over the cores.
for _variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_variable, "1")
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")

DATA_DIR = DataFolder.from_environment().path
CACHE_DIR = cache_dir()

FLOORWALKER_ADVISOR = "advisor.desk.Desk"
FLOORWALKER_PRODUCT_READER = "advisor.goods.reader.traits"
FLOORWALKER_DISPATCH_ALL_AGENTS = environment.switch("FLOORWALKER_DISPATCH_ALL_AGENTS", default=False)
FLOORWALKER_AGENTS_OFF = environment.names("FLOORWALKER_AGENTS_OFF")
FLOORWALKER_PHOTO_SEARCH = environment.switch("FLOORWALKER_PHOTO_SEARCH", default=False)
FLOORWALKER_PHOTO_MODEL = os.environ.get("FLOORWALKER_PHOTO_MODEL") or "google/siglip-base-patch16-224"
FLOORWALKER_TURN_DEADLINE = environment.seconds("FLOORWALKER_TURN_DEADLINE", default=20)
FLOORWALKER_PAYMENT_PROVIDERS = ["shop.payments.invoice.Invoice", "shop.payments.card.TestCard"]
# Read and checked by advisor.llm.config, since each agent may have variables of its own.
FLOORWALKER_MODELS = {
    name: value.strip() for name, value in os.environ.items() if name.startswith(("OPENAI_", "FLOORWALKER_"))
}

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
    "shop.monitoring.middleware.watch",
    "shop.site.headers.Policies",
    "shop.site.headers.assume_https",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "shop.pacing.pages.Middleware",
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
LOGIN_URL = "sign_in"
USE_I18N = False  # The store speaks English, and looking the language up slows every link and number.
TIME_ZONE = environment.zone("FLOORWALKER_TIME_ZONE", default="UTC")

_smtp = environment.mail_server("FLOORWALKER_SMTP_URL")
EMAIL_BACKEND = (
    "django.core.mail.backends.smtp.EmailBackend" if _smtp.host else "shop.monitoring.mail.Printed"
)
EMAIL_HOST, EMAIL_PORT = _smtp.host, _smtp.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _smtp.user, _smtp.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _smtp.scheme == "smtp+starttls", _smtp.scheme == "smtps"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("FLOORWALKER_MAIL_FROM") or "shop@localhost"

UNFOLD = admin_look.UNFOLD
