"""Cuts text so that '18V', '18-volt' and '18 volts' agree, as do 'WH-1000XM4' and 'wh1000xm4'."""

import re
from functools import lru_cache

import snowballstemmer

from catalog.ranking.english import ASIDES, SAME
from catalog.text import SIGNED, fold

_TOKEN = re.compile(rf"{SIGNED}|[^\W\d_]+|\d+(?:[./]\d+)?")
_MARKS = re.compile(r"""(?<=\d)(?:''|["”″]|['’′](?!s)|,(?=\d{3}\b))|['’](?=s\b)""")
_MEANT = {"''": " in ", '"': " in ", "”": " in ", "″": " in ", "'": " ft ", "’": " ft ", "′": " ft "}
_ASIDE = re.compile(rf"(?<=[^\d\s])\s+(?:{'|'.join(ASIDES)}|w/)\s", re.IGNORECASE)


def _unmarked(mark: re.Match[str]) -> str:
    possessive = mark.string.startswith("s", mark.end()) and mark[0] in "'’"
    return "" if possessive else _MEANT.get(mark[0], "")


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(fold(_MARKS.sub(_unmarked, text)))


@lru_cache(maxsize=100_000)
def stem(token: str) -> str:
    # A stemmer keeps state, so threads can't share one.
    return str(snowballstemmer.stemmer("english").stemWord(SAME.get(token, token)))


def parted(title: str) -> tuple[str, str]:
    """What a title says that the product is, and the rest: 'Oak desk' and 'with lamp'."""
    found = _ASIDE.search(title)
    return (title[: found.start()], title[found.start() :]) if found else (title, "")
