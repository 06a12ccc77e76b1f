"""How often a password may be tried, an account made or a link asked for.

Wrong passwords are counted by who sent them, so that a stranger's don't use up the customer's own.
"""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from shop import throttle
from shop.accounts import browsers
from shop.errors import Refused
from shop.throttle import Limit, client_address

PASSWORDS = Limit("wrong passwords for this account", most=5, minutes=10)
PASSWORDS_AN_HOUR = Limit("wrong passwords for this account from your network", most=10, minutes=60)
"""Under half of STRANGERS, which one network then can't use up even where two of its hours meet."""
STRANGERS = Limit("wrong passwords for this account from new browsers", most=30, minutes=60)
SIGN_INS = Limit("sign-in attempts from your network", most=60, minutes=10)
OWN_SIGN_INS = Limit("sign-in attempts for this account", most=60, minutes=10)
SIGN_UPS = Limit("sign-up attempts from your network", most=20, minutes=60)
RESETS = Limit("reset requests from your network", most=10, minutes=60)
RESET_MAILS = Limit("reset requests for this address", most=3, minutes=60)


def count(limit: Limit, subject: str) -> None:
    """For a form's `clean`."""
    _count({limit: subject.lower()})


def signing_in(request: HttpRequest, username: str) -> AbstractContextManager[None]:
    """The block raises if the password is wrong. An account that doesn't exist is counted like any other."""
    user = User.objects.filter(username=username).first() or User(username=username)
    account, network = _account(user), client_address(request)
    if mark := browsers.mark_of(request, user):
        count(OWN_SIGN_INS, account)
        return _trying({PASSWORDS: f"browser {mark}"})
    count(SIGN_INS, network)
    here = f"network {network} {account}"
    return _trying({PASSWORDS: here, PASSWORDS_AN_HOUR: here, STRANGERS: account}, " Or reset your password.")


def changing_password(user: User) -> AbstractContextManager[None]:
    """The block raises if the old password is wrong. Only someone who is signed in gets this far."""
    return _trying({PASSWORDS: f"session {_account(user)}"})


def _account(user: User) -> str:
    """With its password's hash, so that a new password starts every count afresh."""
    return f"{user.password} {user.username}"


@contextmanager
def _trying(subjects: Mapping[Limit, str], advice: str = "") -> Iterator[None]:
    _count(subjects, advice)
    yield
    for limit, subject in subjects.items():
        limit.forget(subject)


def _count(subjects: Mapping[Limit, str], advice: str = "") -> None:
    try:
        throttle.count(subjects)
    except Refused as refusal:
        raise ValidationError(f"{refusal}{advice}", code=refusal.code) from None
