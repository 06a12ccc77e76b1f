"""Read environment variables, refusing a bad value with a sentence that names it."""

import importlib.util
import math
import os
import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

SMTP_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}


@dataclass(frozen=True)
class MailServer:
    scheme: str = ""
    host: str = ""
    port: int = 0
    user: str = ""
    password: str = ""


def switch(name: str, *, default: bool) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value not in ("", "on", "off"):
        raise ImproperlyConfigured(f'{name} must be "on" or "off", not "{value}".')
    return value == "on" if value else default


def seconds(name: str, *, default: float) -> float:
    text = os.environ.get(name) or str(default)
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise ImproperlyConfigured(f'{name} must be a number of seconds above 0, not "{text}".')
    return value


def zone(name: str, *, default: str) -> str:
    value = os.environ.get(name, "").strip() or default
    try:
        return ZoneInfo(value).key
    except (KeyError, ValueError, OSError):
        raise ImproperlyConfigured(
            f'{name} must be a time zone such as Europe/Paris, not "{value}".'
        ) from None


def names(name: str) -> list[str]:
    return [part.strip() for part in os.environ.get(name, "").split(",") if part.strip()]


def apps(name: str) -> list[str]:
    for app in names(name):
        package = app.partition(".")[0]
        if not (package.isidentifier() and importlib.util.find_spec(package)):
            raise ImproperlyConfigured(
                f'{name} names "{app}", which Python cannot find: '
                "put it beside manage.py, on PYTHONPATH or in .venv."
            )
    return names(name)


def address(name: str, *, default: str) -> str:
    value = os.environ.get(name, "").strip().removesuffix("/") or default
    if not re.fullmatch(r"https?://[^\s/?#@]+", value):
        raise ImproperlyConfigured(f'{name} must look like https://shop.example.com, not "{value}".')
    return value


def mail_server(name: str) -> MailServer:
    url = os.environ.get(name, "").strip()
    if not url:
        return MailServer()
    refusal = ImproperlyConfigured(
        f"{name} must look like SCHEME://USER:PASSWORD@HOST:PORT, with one of {', '.join(SMTP_PORTS)}."
    )
    try:
        parts = urlsplit(url)
        usual_port = SMTP_PORTS[parts.scheme]
        port = parts.port or usual_port
    except (KeyError, ValueError):
        raise refusal from None
    if not parts.hostname:
        raise refusal
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    return MailServer(parts.scheme, parts.hostname, port, user, password)


def database(url: str) -> dj_database_url.DBConfig:
    # The message leaves the value out, since it may hold a password.
    refusal = ImproperlyConfigured("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME.")
    if not url.startswith(("postgres://", "postgresql://")):
        raise refusal
    try:
        return dj_database_url.parse(url, engine="shop.site.postgres")
    except ValueError:
        raise refusal from None


def celery_url(redis_url: str) -> str:
    """Spell a redis-py address as Celery wants it."""
    if not redis_url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis://, rediss:// or unix://.")
    address, _, _ = redis_url.partition("?")
    query = dict(parse_qsl(urlsplit(redis_url).query))
    if address.startswith("unix://"):
        address = address.replace("unix://", "redis+socket://", 1)
        query["virtual_host"] = query.pop("db", "0")
    elif address.startswith("rediss://"):
        query.setdefault("ssl_cert_reqs", "required")
    return f"{address}?{urlencode(query)}" if query else address
