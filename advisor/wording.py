"""Facts in words."""

import re
import zlib
from collections.abc import Sequence

from advisor.agent import Fact
from advisor.language.knowledge import FUNCTION_WORDS, knowledge, squash
from advisor.preferences import AdvisorSettings, preferences
from advisor.replies import translations, wordings
from catalog.text import words
from shop.describing import listed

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


def _choices(kind: str, language: str) -> list[str]:
    """In the merchant's tone. The slots are still empty, so no product's name is reworded."""
    if translated := translations().get(language, {}).get(kind):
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


def word(one: Fact, turn: int, language: str = "en") -> str:
    """In `language` where translations.yaml has that kind of fact, and else in English."""
    if one.text:
        return one.text
    choices = _choices(one.kind, language)
    chosen = choices[(turn + zlib.crc32(one.kind.encode())) % len(choices)]
    agreed = _SUBJECT.sub(lambda found: f"{{{found[1]}}} {verb(one.slots[found[1]], found[2])}", chosen)
    text = agreed.format_map(one.slots)
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.islower() else text  # a name such as 'eReader' stays


def part(one: Fact, language: str) -> str:
    """A button's label or a part of a sentence, which has one wording in every tone."""
    return (translations().get(language, {}).get(one.kind) or wordings()[one.kind])[0].format_map(one.slots)


def in_a_list(items: Sequence[str], joint: str, language: str) -> str:
    """With no English word for `joint`, where the sentence around it is in another language."""
    if language in translations():
        return (" / " if joint == "or" else ", ").join(items)
    return listed(items, joint)


def verb(name: str, singular: str) -> str:
    """In the plural after a name that ends in a plural kind of product: 'Trail Gloves (M) are'."""
    said = words(name.partition(" (")[0])
    last = said[-1] if said and FUNCTION_WORDS.isdisjoint(said) else ""
    plural = last.endswith("s") and not last.endswith("ss") and squash(last) in knowledge().kinds_called
    return _PLURAL_VERBS[singular] if plural else singular
