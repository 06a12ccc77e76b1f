"""The store's address, its secrets, and what browsers are told to enforce."""

import os

from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from shop.launcher.places import DataFolder
from shop.site import environment
from shop.site.settings.limits import FLOORWALKER_TRUSTED_PROXIES

_folder = DataFolder.from_environment()
_up = _folder.run / "up.lock"  # holds the address at which `up` last served this store
FLOORWALKER_URL = environment.address(
    "FLOORWALKER_URL", default=(_up.exists() and _up.read_text()) or "http://127.0.0.1:8000"
)
_https = FLOORWALKER_URL.startswith("https:")
_host = FLOORWALKER_URL.partition("://")[2].lower().removesuffix(":443")
_domain, _ = split_domain_port(_host)

DEBUG = False
SECRET_KEY = os.environ.get("FLOORWALKER_SECRET_KEY") or _folder.secret_key()
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", _domain, *environment.names("FLOORWALKER_ALLOWED_HOSTS")]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 60 * 60

CSRF_TRUSTED_ORIGINS = [f"https://{_host}"] if _https else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _https else 0
# Only a trusted proxy can say that a request was plain. Without one, every request would be redirected.
SECURE_SSL_REDIRECT = _https and bool(FLOORWALKER_TRUSTED_PROXIES)
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
SECURE_SSL_HOST = _host
# Set by shop.site.headers.assume_https. No client can send it, since it doesn't start with HTTP_.
SECURE_PROXY_SSL_HEADER = ("floorwalker.scheme", "https")
SILENCED_SYSTEM_CHECKS = [
    # HSTS for subdomains, and its preload list, bind sites that are not this store, and are hard to undo.
    "security.W005",
    "security.W021",
    *(["security.W008"] if _https and not SECURE_SSL_REDIRECT else []),  # redirecting is then the proxy's job
]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF, "https:", "http:", "data:"],  # a catalog may keep its pictures anywhere
        "font-src": [SELF],
        "connect-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    },
}
