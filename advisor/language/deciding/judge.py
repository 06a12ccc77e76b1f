"""Decides what each segment does. The classifier proposes; the visit rules acts in or out and weighs them."""

from collections import defaultdict

from advisor.language.deciding.acts import Segment
from advisor.language.deciding.feasible import feasible
from advisor.language.deciding.signs import Signs
from advisor.language.deciding.splitting import split
from advisor.language.deciding.weights import weight
from advisor.language.knowledge import PACKAGING
from advisor.language.learning import learned
from advisor.language.pointing.references import References
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span

# The least chance that a sentence with the catalog's words is a search, however sure the classifier.
DOUBT = 0.01
_POLITE = wordset("ok yes then just please thanks")


def judge(references: References) -> list[Segment]:
    segments: list[Segment] = []
    for span in split(references.message):
        pointed = bool(segments and references.explicit(Span(0, span.start)))
        segments.append(_segment(Signs(references, span, pointed=pointed)))
    return segments


def _is_order(signs: Signs) -> bool:
    """'Three boxes, please', with one product in hand."""
    rest = {t.lemma for t in signs.message.tokens if t.is_word and t.number is None and t.text not in _POLITE}
    one = signs.scene.holds_one or len(signs.state.listing or ()) == 1
    return one and len(signs.amounts) == len(rest) == 1 and rest <= PACKAGING


def _segment(signs: Signs) -> Segment:
    if signs.only_count:
        return Segment(signs.span, "cart_change", 1.0, {})
    if _is_order(signs):
        return Segment(signs.span, "cart_change" if signs.scene.focus_in_cart else "cart_add", 1.0, {})
    if signs.picks_extreme and signs.is_purchase and not signs.cued("question", "swapping"):
        return Segment(signs.span, "cart_add", 1.0, {})
    if signs.only_wishes:
        return Segment(signs.span, "search", 1.0, {"search": 1.0})
    chances = learned.intent(signs.message, signs.span)
    by_act: dict[str, float] = defaultdict(float)
    for label, chance in chances.items():
        by_act[feasible(label, signs)] += chance
    if signs.wishful:
        by_act["search"] += DOUBT
    weighed = {act: chance * weight(act, signs) for act, chance in by_act.items()}
    act = max(weighed, key=lambda name: weighed[name])
    return Segment(signs.span, act, weighed[act] / sum(weighed.values()), chances)
