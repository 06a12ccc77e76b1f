"""How often a password may be tried, an account made or a link asked for."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError

from shop.errors import Refused
from shop.throttle import Limit

PASSWORDS = Limit("wrong passwords for this account", most=5, minutes=10)
SIGN_INS = Limit("sign-in attempts from your network", most=60, minutes=10)
SIGN_UPS = Limit("sign-up attempts from your network", most=20, minutes=60)
RESETS = Limit("reset requests from your network", most=10, minutes=60)
RESET_MAILS = Limit("reset requests for this address", most=3, minutes=60)


def count(limit: Limit, subject: str) -> None:
    """For a form's `clean`."""
    try:
        limit.count(subject.lower())
    except Refused as refusal:
        raise ValidationError(str(refusal), code=refusal.code) from None


@contextmanager
def trying_password(username: str) -> Iterator[None]:
    """The block raises if the password is wrong. An account that doesn't exist is counted like any other."""
    count(PASSWORDS, username)
    yield
    forgive(username)


def forgive(username: str) -> None:
    PASSWORDS.forget(username.lower())
