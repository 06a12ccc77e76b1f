"""Countries, by their two-letter ISO 3166 codes."""

import re

from babel import Locale
from django.core.exceptions import ValidationError

from catalog.text import fold, words

# CLDR also names groups of countries, private codes, and places with no ISO code of their own.
_NOT_COUNTRIES = {"AC", "CP", "CQ", "DG", "EA", "EU", "EZ", "IC", "QO", "TA", "UN", "XA", "XB", "ZZ"}

_ALSO = {
    **dict.fromkeys(("uk", "britain", "england", "scotland", "wales", "northern ireland"), "GB"),
    **dict.fromkeys(("usa", "the states", "new mexico", "new jersey"), "US"),
    "holland": "NL",
}

NAMES: dict[str, str] = {
    code: name
    for code, name in sorted(Locale("en").territories.items(), key=lambda pair: fold(pair[1]))
    if code.isalpha() and code not in _NOT_COUNTRIES
}


def name_of(code: str) -> str:
    return NAMES.get(code, code)


def named_in(text: str) -> str:
    """The code of the country that the text names, or ''. The longest name wins: South Sudan is not Sudan."""
    said = f" {' '.join(words(text))} "
    names = {" ".join(words(name)): code for code, name in NAMES.items()} | _ALSO
    found = max((name for name in names if f" {name} " in said), key=len, default="")
    return (
        names[found]
        if found
        else "US"
        if re.search(r"\bUS\b|(?i:\bthe us\b)", text) and not text.isupper()
        else ""
    )


def codes_in(text: str) -> list[str]:
    return text.upper().replace(",", " ").split()


def validate_codes(text: str) -> None:
    if unknown := [code for code in codes_in(text) if code not in NAMES]:
        raise ValidationError(
            f"No country has the code {', '.join(unknown)}. Use codes such as US, GB or DE."
        )
