"""The closed classes: ordinals, yes and no, and the words that keep a sentence from being a command."""

import re
from collections.abc import Iterable
from functools import cache
from typing import get_args

from advisor.language.frame import Language
from advisor.language.knowledge import load
from catalog.text import fold

READ: tuple[Language, ...] = tuple(one for one in get_args(Language) if one != "other")
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)
_DOUBT_REACH = 4
_BREAK = re.compile(r"[,.;:!?–—]| - |\b(?:because|since|cos|so|but|and)\b", re.IGNORECASE)


def wordset(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def plain(text: str) -> str:
    """Its words alone, each with a space after it."""
    return "".join(f"{word} " for word in re.findall(r"\w+", re.sub("(?<=[^cdjlms])['’]", "", fold(text))))


def _any_of(phrases: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(map(plain, phrases), key=len, reverse=True))})"


@cache
def _listed(name: str, *languages: Language) -> str:
    return _any_of(one for language in languages or READ for one in load(f"languages/{language}")[name])


def _is_wholly(text: str, core: str) -> bool:
    polite = _listed("polite")
    return "?" not in text and bool(re.fullmatch(f"{polite}*?{core}(?:{core}|{polite})*+", plain(text)))


def is_yes(text: str, *also: str) -> bool:
    """Whether it is a yes and nothing else, in any of the languages. `also` count as assent too."""
    core = f"(?:{_any_of(also)}|{_listed('assent')})" if also else _listed("assent")
    return not re.search(r"[^\w\s.,!¡'’-]", text) and _is_wholly(text, core)


def is_no(text: str) -> bool:
    return _is_wholly(text, _listed("refusal"))


def is_hedged(text: str, language: Language) -> bool:
    """Whether a cart verb in it is negated, supposed, quoted or asked about, whatever its Frame says."""
    own = language if language in READ else "en"
    if re.search(rf"\b{_listed('conditions', own)}(?!{_listed('courtesies', own)})", plain(text)):
        return True
    verb, doubt = (_listed(name, own) for name in ("verbs", "doubts"))
    if any(re.match(verb, plain(quoted)) for quoted in re.findall(r'["“„«]([^"”“»]+)', text)):
        return True
    gap = rf"(?:\w+ ){{0,{_DOUBT_REACH}}}"
    # Outside English the negation may also follow its verb.
    pattern = rf"\b{doubt}{gap}{verb}" + (rf"|\b{verb}{gap}{doubt}" if own != "en" else "")
    return any(re.search(pattern, plain(part)) for part in _BREAK.split(text))
