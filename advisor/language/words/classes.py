"""The closed classes: ordinals, yes and no, and the words that keep a sentence from being a command."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain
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
_OTHER_SIGNS = re.compile(r"[^\w\s.,!¡#'’-]")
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


def _is_wholly(text: str, core: str, beside: str = "") -> bool:
    """Whether it has `core`, and else only that, polite words and those of `beside`."""
    other = "|".join(filter(None, (_listed("polite"), beside)))
    return "?" not in text and bool(re.fullmatch(f"(?:{other})*?{core}(?:{core}|{other})*+", plain(text)))


def is_yes(text: str) -> bool:
    """Whether it is a yes and nothing else, in any of the languages."""
    return not _OTHER_SIGNS.search(text) and _is_wholly(text, _listed("assent"))


def repeats(text: str, verb: str, number: str = "") -> bool:
    """Whether it is a yes that says this English verb again, in any language. `number` is the order's."""
    lists = (load(f"languages/{language}")["deeds"].get(verb, ()) for language in READ)
    deed, lead = _any_of([verb, *chain.from_iterable(lists)]), _listed("leads")
    thing = _listed("things") + f"(?:{number} )?" * bool(number)
    vague = f"(?:{thing}|{_listed('pronouns')})?"
    # With no yes beside it, "cancel" or "cancel that" may as well mean the question.
    return not _OTHER_SIGNS.search(text) and (
        _is_wholly(text, _listed("assent"), f"{lead}?{vague}{deed}{vague}")
        or _is_wholly(text, f"{lead}?{deed}{thing}")
    )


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
