"""When a language model is worth a call. A plain message that the tagger is sure of gets none."""

from advisor.agent import ReadingFinding, Turn
from advisor.goods.kinds import goods
from advisor.grounding.part import Part
from advisor.grounding.spans import CERTAIN, STORY
from advisor.language.frame import Act
from advisor.language.reading import Reading, Request
from advisor.language.scene import Scene
from advisor.language.words import english
from advisor.policies import article_on, shipping
from catalog.schema import KIND
from shop.visit.values import VisitState

SHORT, SURE_IF_SHORT = 6, 0.8
"""In a message of so few words, this much confidence will do."""
SAME_QUESTION = 0.6
"""The cosine from which an article's paragraph answers a question as it stands."""
_OPEN_ENDED: set[Act] = {"complete", "pick", "advice", "complaint", "chat", "suppose"}
_UNANSWERED = {
    "untold", "nearly_told", "quote", "in_title", "match", "no_article", "no_pick", "pick_untold",
    "no_remedy",
}  # fmt: skip
"""Kinds of fact that stand for an answer which the local advisor doesn't have."""


def is_plain_message(turn: Turn) -> bool:
    """Whether it is a button's label, or short English whose every telling word is placed beyond doubt."""
    first = turn.finding(ReadingFinding)  # an agent that takes a message leaves no reading of it
    reading = first.reading if first and turn.claimed_by else turn.reading
    frame, length = turn.frame, len(turn.text.split())
    chosen = reading.searching and reading.searching.choice is not None
    if chosen or any(one.action == "offer" for one in reading.cart):
        return True
    spans = (span.confidence for clause in frame.clauses for span in clause.spans)
    searches = (Part(one, "en", Scene(turn.before)) for one in frame.clauses if one.act == "search")
    return (
        frame.language == "en"
        and length <= (SHORT + 2 if reading.cart else STORY)
        and min([reading.confidence, *spans]) >= (SURE_IF_SHORT if length <= SHORT else CERTAIN)
        and not (reading.left or frame.acts & _OPEN_ENDED or ("search" in frame.acts and reading.unexplained))
        and reading.social in ("", "greeting", "thanks", "help", "unchanged", "off_topic", "abuse")
        and not any(map(_has_aside, searches))
        and _is_settled(reading, turn.before)
    )


def _has_aside(part: Part) -> bool:
    """Whether words outside its spans may bear on it: more than one, or an uncommon one."""
    rest = part.without(*part.clause.spans)
    loose = [rest.word(place) for place in rest.loose]
    return (
        len(loose) > 1 or not all(map(english.is_everyday, loose)) or bool(rest.having("unsold", "foreign"))
    )


def _is_settled(reading: Reading, state: VisitState) -> bool:
    """Whether each product, change and wish is known. To narrow a need or a set takes judgement."""
    targets = [item.target for request in reading.cart for item in request.items if not item.every]
    targets += reading.enquiry.targets if reading.enquiry else ()
    requests = reading.searching.requests if reading.searching else ()
    listed = set(state.listing or ())
    judged = state.search.need or sum(not listed.isdisjoint(one.shown) for one in state.searches) > 1
    return (
        all(request.sure for request in reading.cart)
        and all(len(target.refs) == 1 for target in targets)
        and all(_is_exact(request) and (request.kind or not judged) for request in requests)
    )


def _is_exact(request: Request) -> bool:
    kind, needs = request.kind, request.needs
    ranked = set(request.ranking.split()).difference(kind.words.split() if kind else ())
    vague = ranked or request.need or request.total or needs.gift or needs.recipient
    missed = request.unsold or request.foreign_brands or request.unapplied
    guessed = kind and kind.options[0][-1].key in (KIND, "text") and not goods().ending_in(kind.words)
    return not (vague or missed or guessed or any(wish.soft or wish.unsure for wish in request.wishes))


def is_unanswered(turn: Turn) -> bool:
    """Whether a question has had no answer, or only a quotation that may be one."""
    if any(one.kind in _UNANSWERED for finding in turn.findings.values() for one in finding.facts):
        return True
    quotes = ((article_on(one), one) for one in turn.reading.question.splitlines())
    return any(
        quote and quote.similarity < SAME_QUESTION and not shipping(one, otherwise=True)
        for quote, one in quotes
    )
