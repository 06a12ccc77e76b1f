"""One spelling for text that is compared: keys, values and indexed words."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

_STRETCH, _SEPARATED = 500, 10_000
SIGNED = r"(?:[^\W\d_]{1,8}\d{1,5}[^\W\d_]?|[^\W\d_])(?:\+\+?|\#)(?![\w+\#])"
"""A name whose sign is part of it: 'C++' is not 'C'."""
_WORD = re.compile(rf"\d+(?:\.\d+)+[^\W_]*|{SIGNED}|[^\W_]+")
_POSSESSIVE = re.compile(r"['’]s\b")
_LEADING_NUMBER = re.compile(r"\s*(\d{1,12}(?:\.\d{1,6})?)")
_NEGATED_AFTER = r"(?:\b[\w-]+ ){1,3}(?:(?:is|are) )?\(?(?:not included|sold separately)"
_NEGATED = r"(?: (?!(?:but|and|so|yet|while|thanks|because|only|just|matter)\b)[\w'’-]+){1,4}"
_DENIALS = {
    True: re.compile(rf"(?i){_NEGATED_AFTER}|\b(?:without|not) [\w-]+(?=$|[,)]| - | in )"),
    False: re.compile(
        rf"(?i){_NEGATED_AFTER}|\b(?:not|no|never|without|cannot|free (?:of|from)|\w+n['’]t){_NEGATED}"
    ),
}
_OPPOSITE = re.compile(r"(?i)(?<=\bnon)[- ](?=\w)|(?<=\w)-(?=free\b)|(?<=\w) (?=free(?:[,.;]| and |$))")


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """A long text in stretches, since Python sorts a run of accents in quadratic time."""
    if len(text) <= _STRETCH:
        return unicodedata.normalize(form, text)
    stretches = re.findall(rf"(?s).{{1,{_STRETCH}}}\W{{0,30}}", text)  # a letter keeps its accents
    return "".join(unicodedata.normalize(form, stretch) for stretch in stretches)


def fold(text: str) -> str:
    """Lower case, without accents or stray spaces."""
    if not text.isascii():
        text = re.sub("[®™©]", " ", text)
        text = "".join(c for c in normalized("NFKD", text) if not unicodedata.combining(c))
    return " ".join(text.casefold().split())


def words(text: str) -> list[str]:
    return _WORD.findall(_POSSESSIVE.sub("s", fold(text)))


def searchable(text: str) -> str:
    """Its words for PostgreSQL, which would drop the sign of a name."""
    return " ".join(words(text)).replace("+", "plus").replace("#", "sharp")


def sentences(text: str) -> list[str]:
    """A stop after a unit or an initial ends none: '84 in. L'."""
    ends = r"(?<=[.!?])(?<!\d in\.)(?<!\d [a-z]t\.)(?<!\b[A-Z]\.)\s+(?=[A-Z0-9])|\n+"
    return [part.strip() for part in re.split(ends, text) if part.strip()]


def affirmed(text: str, *, title: bool = False) -> str:
    """Without what it denies. In a title few words do, since 'No Name' may be one."""
    return opposites_joined(_DENIALS[title].sub(",", text))


def opposites_joined(text: str) -> str:
    """'Non-slip' and 'wool-free' as one word each, so that they hold neither 'slip' nor 'wool'."""
    return _OPPOSITE.sub("", text)


def key_for(name: str) -> str:
    """The filter key of an attribute or option: its name in lower snake case."""
    return "_".join(re.findall(r"[^\W_]+", name.lower()))


def leading_number(text: str) -> float | None:
    found = _LEADING_NUMBER.match(text)
    return float(found[1]) if found else None


def plain_number(number: float) -> str:
    """2.0 as '2', and never an exponent."""
    return f"{number:.6f}".rstrip("0").rstrip(".")


def separated(number: float) -> str:
    """'12,500'. Up to four digits need none, and may be a year."""
    return plain_number(number) if abs(number) < _SEPARATED else f"{number:,.6f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=100_000)
def singular(word: str) -> str:
    """A form that a word shares with its plural. It need not be a word itself."""
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = word[:-1]
    if len(word) > 3:
        word = re.sub(r"(?<=[sxiz])e$|(?<=[cs]h)e$", "", word)
        word = re.sub(r"(?<=[^aeou])y$", "i", word)
        word = re.sub(r"(?<=[lrai])(?:ve|fe)$", "f", word)
    return word
