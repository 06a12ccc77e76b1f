"""The store's address, its secrets, and what browsers are told to enforce."""

import os

from shop.launcher.places import DataFolder
from shop.site import environment

_folder = DataFolder.from_environment()
_up = _folder.run / "up.lock"  # holds the address at which `up` last served this store
FLOORWALKER_URL = environment.address(
    "FLOORWALKER_URL", default=(_up.exists() and _up.read_text()) or "http://127.0.0.1:8000"
)

DEBUG = False
SECRET_KEY = os.environ.get("FLOORWALKER_SECRET_KEY") or _folder.secret_key()
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *environment.names("FLOORWALKER_ALLOWED_HOSTS")]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 60 * 60
