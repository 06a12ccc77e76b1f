"""One spelling for text that is compared: keys, values and indexed words."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

_STRETCH = 500
_WORD = re.compile(r"\d+(?:\.\d+)+[^\W_]*|[^\W_]+")
_POSSESSIVE = re.compile(r"['’]s\b")
_LEADING_NUMBER = re.compile(r"\s*(\d{1,12}(?:\.\d{1,6})?)")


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


def key_for(name: str) -> str:
    """The filter key of an attribute or option: its name in lower snake case."""
    return "_".join(re.findall(r"[^\W_]+", name.lower()))


def leading_number(text: str) -> float | None:
    found = _LEADING_NUMBER.match(text)
    return float(found[1]) if found else None


def plain_number(number: float) -> str:
    """2.0 as '2', and never an exponent."""
    return f"{number:.6f}".rstrip("0").rstrip(".")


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
