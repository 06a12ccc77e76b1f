"""Takes out of a text whatever has the shape of a secret or of an address."""

import ipaddress
import os
import re
from functools import cache
from urllib.parse import unquote

from django.conf import settings

HIDDEN = "[hidden]"
LONGEST = 4000
SHORTEST_SECRET = 8  # A shorter one would take pieces out of ordinary words, and so give itself away.

_SECRET_NAME = re.compile("(?:KEY|TOKEN|SECRET|PASSWORD)(?:_|$)")
_URL_PASSWORD = re.compile(r"://[^\s/:@]*:(\S+)@")
_AFTER_A_LABEL = re.compile(
    r"(\bDETAIL: +|\binput_value=)[^\n]+"
    r"|(://)\S+(?=@)"
    r"|(\bBearer +|(?:password|secret|token|key|sessionid)=|\?(?=[\w%.-]{1,100}=))[^\s'\"]+",
    re.IGNORECASE,
)
_E_MAIL = re.compile(r"[\w.+'-]{1,64}(?:@|%40)[\w-]{1,63}(?:\.[\w-]{1,63})+")
_IP_V4 = re.compile(r"(?<!\d)(?<!\d\.)\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)")
_IP_V6 = re.compile(r"(?<!\w)[0-9a-f]{0,4}(?::[0-9a-f]{0,4}){2,8}", re.IGNORECASE)
_LONG_WORD = re.compile(r"[A-Za-z0-9_-]{32,}")


def scrubbed(text: str) -> str:
    for secret in _secrets():
        text = text.replace(secret, HIDDEN)
    if len(text) > LONGEST:  # cut between words, since half an address has no shape to know it by
        text = text[:LONGEST].rpartition(" ")[0] + " ..."
    text = _AFTER_A_LABEL.sub(lambda found: found[found.lastindex or 0] + HIDDEN, text)
    text = _E_MAIL.sub(HIDDEN, text)
    text = _IP_V4.sub(HIDDEN, text)
    text = _IP_V6.sub(_unless_no_address, text)
    return _LONG_WORD.sub(_unless_a_name, text)


def _unless_no_address(found: re.Match[str]) -> str:
    whole = found[0]
    for candidate in (whole, whole.rpartition(":")[0]):  # a port or a colon may follow
        try:
            ipaddress.IPv6Address(candidate)
        except ValueError:
            continue
        return HIDDEN + whole.removeprefix(candidate)
    return whole


def _unless_a_name(found: re.Match[str]) -> str:
    """A UUID, a handle or an identifier is short pieces in one case. A token or a signature is not."""
    word = found[0]
    random = word not in (word.lower(), word.upper()) or max(map(len, re.split("[_-]", word))) >= 20
    return HIDDEN if random else word


@cache
def _secrets() -> list[str]:
    """Those that this process was given, whatever their shape."""
    found = {settings.SECRET_KEY}
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name):
            found.add(value.strip())
        elif password := _URL_PASSWORD.search(value):
            found |= {password[1], unquote(password[1])}
    return sorted((secret for secret in found if len(secret) >= SHORTEST_SECRET), key=len, reverse=True)
