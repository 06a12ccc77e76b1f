"""Facts in words."""

import re
import zlib

from advisor.agent import Fact
from advisor.language.frame import Language
from advisor.language.knowledge import FUNCTION_WORDS, knowledge, squash
from advisor.preferences import AdvisorSettings, preferences
from advisor.replies import unread, wordings
from catalog.text import words

Tone = AdvisorSettings.Tone
_SPELT_OUT = {
    "can't": "cannot",
    "won't": "will not",
    "n't": " not",
    "'ve": " have",
    "'ll": " will",
    "'m": " am",
    "'re": " are",
    "I'd": "I would",
    "hat's": "hat is",
    "here's": "here is",
    "t's": "t is",
}
_CONTRACTION = re.compile("|".join(_SPELT_OUT))


_PLURAL_VERBS = {"is": "are", "has": "have", "costs": "cost", "comes": "come", "doesn't": "don't"}
_SUBJECT = re.compile(rf"(?<!for )(?<!of )\{{(name|item)\}} ({'|'.join(_PLURAL_VERBS)})\b")


def _choices(kind: str, language: Language) -> list[str]:
    """In the merchant's tone. The slots are still empty, so no product's name is reworded."""
    if translated := unread().get(language, {}).get(kind):
        return translated
    own, tone = wordings()[kind], preferences().tone
    if tone == Tone.BRIEF:
        return [min(own, key=len)]
    if tone == Tone.FORMAL:
        return wordings("formal").get(kind) or [
            _CONTRACTION.sub(lambda m: _SPELT_OUT[m[0]], one) for one in own
        ]
    return own


def rank(one: Fact) -> int:
    """Its place in a reply; a kind that has no entry comes last."""
    kinds = list(wordings())
    if one.kind in ("all_results", "one_result", "named_result"):  # several requests keep their order
        return kinds.index("results")
    return kinds.index(one.kind) if one.kind in kinds else len(kinds)


def word(one: Fact, turn: int, language: Language = "en") -> str:
    """What could not be read is said in the shopper's language, and the rest in English."""
    if one.text:
        return one.text
    choices = _choices(one.kind, language)
    chosen = choices[(turn + zlib.crc32(one.kind.encode())) % len(choices)]
    agreed = _SUBJECT.sub(lambda found: f"{{{found[1]}}} {verb(one.slots[found[1]], found[2])}", chosen)
    text = agreed.format_map(one.slots)
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.islower() else text  # a name such as 'eReader' stays


def verb(name: str, singular: str) -> str:
    """In the plural after a name that ends in a plural kind of product: 'Trail Gloves (M) are'."""
    said = words(name.partition(" (")[0])
    last = said[-1] if said and FUNCTION_WORDS.isdisjoint(said) else ""
    plural = last.endswith("s") and not last.endswith("ss") and squash(last) in knowledge().kinds_called
    return _PLURAL_VERBS[singular] if plural else singular
