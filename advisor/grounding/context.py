"""The tagger knows neither the catalog nor the open question, and either may settle what a clause does."""

import re

from advisor.goods.needs import SURELY_MET, WELL_MET, how_well
from advisor.goods.quoting import answer
from advisor.grounding.cart_spans import (
    count_in,
    in_whole,
    with_pack_sizes,
    with_purposes,
    with_unmarked_goods,
)
from advisor.grounding.doubts import SURE_COMMAND
from advisor.grounding.kind_spans import hinted_kind, listed_kind
from advisor.grounding.name_spans import with_titles
from advisor.grounding.names import code_in, name_in
from advisor.grounding.ordering import REDUCED, listed_order, measure_in
from advisor.grounding.part import AMOUNTS, SURE, Part
from advisor.grounding.pointing import point
from advisor.grounding.spans import CERTAIN
from advisor.language.filtering import text_filter
from advisor.language.frame import Act, Situation, Span
from advisor.language.options import choose
from advisor.language.scene import Scene
from advisor.policies import article_on
from catalog.search import count_each
from catalog.text import SIGNED, singular
from shop.visit.state import changed

SURE_ACT = 0.3
TERSE = 5
"""In words."""
FEW_SHOWN = 2
_ABOUT_PRODUCTS: set[Act] = {"ask", "compare", "pick", "like", "add", "remove", "change", "keep"}
_MAY_ANSWER: set[Act] = {"search", "ask", "like", "chat", "add", "change", "remove"}
_NO_CHOICE = r"\?|show|not|no|never|too|but|except|was|were"
"""Words with which a size or a product is mentioned, and may not be chosen."""
_ADD = "^(?:please )?add"
_OTHER = "other|different|another one"
_WANTING = "need|wants?|d like|would like|see|sell|stock|carry|you do|have|got|get|after|looking for|buy"
_MAY_NAME_GOODS: set[Act] = {"chat", "offtopic", "foreign", "hello", "abuse", "policy"}


def situation(scene: Scene) -> Situation:
    state, question = scene.state, scene.state.question
    about = question.about if question else ""
    if about == "option":
        return "asked-variant"
    if (
        scene.offered
        or about == "confirm"
        or (question and about == "plan" and not question.waiting["parameter"])
    ):
        return "asked-confirm"
    if state.activity != "search":
        return state.activity
    if (state.asker and (state.asker.asked or not state.listing)) or about in ("filter", "choice"):
        return "asked-detail"
    return "shown" if scene.has_listing else "start"


def in_context(part: Part, *, alone: bool) -> Part:
    """`alone`: the clause is the whole message."""
    part = _as_removal(part) or _as_count(part) or _by_spans(part) or part
    if part.clause.act in _ABOUT_PRODUCTS:
        part = with_titles(in_whole(part))
    elif part.clause.act == "offtopic" and (titled := with_titles(part.amended(act="ask"))).clause.spans:
        names = map(name_in, titled.phrases("ref"))
        part = titled if any(name and (name.exact or (name.strong and name.own)) for name in names) else part
    if part.clause.act in ("add", "remove", "change"):
        part = with_unmarked_goods(with_purposes(with_pack_sizes(part)))
    part = (
        _as_more(part)
        or _as_told_variant(part)
        or _as_addition(part)
        or _as_browsing(part)
        or _as_next_item(part)
        or _as_enquiry(part)
        or _as_shopping(part)
        or _by_remedy(part, alone=alone)
        or part
    )
    if not alone or len(part.whole.words) > 2 * TERSE:
        return part
    settled = (
        settle(part)
        for settle in (
            _as_variant,
            _as_answer,
            _as_code,
            _as_limit,
            _as_feature,
            _as_version,
            _as_question,
            _as_follow_up,
            _as_parcel,
            _as_goods,
        )
    )
    return next(filter(None, settled), part)


def _as_removal(part: Part) -> Part | None:
    """A step is undone whole, so to take back 'two of' something may be to remove them. It is asked back."""
    count = re.search(r"(?i)\b(\w+) of (?:the|my|those|them)\b", part.clause.text)
    if part.clause.act != "undo" or not count or not count_in(part.phrase(count[1])):
        return None
    span = Span(role="part", text=count[1], start=part.clause.start + count.start())
    return part.amended(act="remove", confidence=0.0, spans=(span, *part.clause.having("ref")))


def _as_count(part: Part) -> Part | None:
    """A doubtful 'keep' that gives a product a count may change it. It is asked back."""
    clause = part.clause
    counted = clause.act == "keep" and clause.having("qty") and clause.having("ref")
    return part.amended(act="change", confidence=0.0) if counted and clause.confidence < SURE else None


def _by_spans(part: Part) -> Part | None:
    """Where no act is likely, a topic of the product in hand makes a question, and sure goods a search."""
    clause = part.clause
    if clause.confidence >= SURE:
        return None
    asks = clause.having("topic") and clause.having("ref") and part.scene.holds_one
    if clause.act in ("search", "complete") and asks:
        return part.amended(act="ask", confidence=SURE)
    if clause.act in ("checkout", "cart") and not clause.spans and (kind := hinted_kind(part, CERTAIN)):
        return part.amended(act="search", confidence=SURE, spans=(kind,))
    return None


def _as_more(part: Part) -> Part | None:
    """'Add two more' is an addition and a change alike, so a doubt between those two is none."""
    clause = part.clause
    more = any(one.says("more|another|extra") for one in part.phrases("qty"))
    if clause.act not in ("add", "change") or not SURE <= clause.confidence < SURE_COMMAND:
        return None
    return part.amended(confidence=SURE_COMMAND) if more and part.whole.says(_ADD) else None


def _as_addition(part: Part) -> Part | None:
    """'Make it two' changes nothing in the cart while the one product in hand is still to be added."""
    scene, clause = part.scene, part.clause
    adds = clause.having("ref") and part.whole.says(f"{_ADD} (?:an?|another)")
    if clause.act == "change" and adds:
        # The verb and the tagger disagree, so it is asked back.
        return part.amended(act="add", confidence=0.0)
    asked = scene.asked("option") or scene.offered
    waiting = asked or (scene.holds_one and not scene.in_cart)
    if clause.act != "change" or not waiting or scene.any_in_cart(scene.in_hand) or clause.having("old"):
        return None
    if any(point(phrase, scene) for phrase in part.phrases("ref")) or part.whole.says(_OTHER):
        return None
    return part.amended(act="add", confidence=max(clause.confidence, SURE_COMMAND if asked else 0))


def _as_browsing(part: Part) -> Part | None:
    """With an empty cart, a change that names no count or variant turns to another of those shown."""
    scene, clause = part.scene, part.clause
    if (
        clause.act != "change"
        or scene.in_cart
        or not scene.has_listing
        or clause.having("qty", "variant", "old")
    ):
        return None
    if any(point(phrase, scene) and phrase.says(_OTHER) for phrase in part.phrases("ref")):
        return part.amended(act="ask", confidence=1.0)
    return part.amended(act="more", confidence=1.0, spans=()) if part.whole.says(f"not|no|{_OTHER}") else None


def _as_next_item(part: Part) -> Part | None:
    """'And the kettle', right after an addition, goes on with it if nothing else is said."""
    clause, refs = part.clause, part.clause.having("ref")
    if clause.act != "add" or not SURE <= clause.confidence < SURE_COMMAND or not part.scene.focus_in_cart:
        return None
    bare = refs and set(part.without(*clause.spans).words) - {",", ".", "the", "a", "an"} in (
        {"and"},
        {"plus"},
    )
    return part.amended(confidence=SURE_COMMAND) if bare and "?" not in clause.text else None


def _as_enquiry(part: Part) -> Part | None:
    """A question that the description of the product in view speaks to is about that product."""
    scene, clause = part.scene, part.clause
    unanswered = clause.act in ("offtopic", "chat") or (
        clause.act == "advice" and not article_on(clause.text)
    )
    if not (scene.holds_one and unanswered and part.whole.says(r"\?|how")):
        return None
    quotes = (answer(clause.text, product) for product in scene.records(scene.in_hand))
    return part.whole_as("topic").amended(act="ask", confidence=1.0) if any(quotes) else None


def _as_shopping(part: Part) -> Part | None:
    """Nothing is off topic that asks for goods of this store, or tells of a need that one of them meets."""
    clause, whole = part.clause, part.whole
    if clause.act not in ("offtopic", "abuse", "chat", "complaint", "policy") or part.language != "en":
        return None
    search = part.amended(act="search", confidence=1.0)
    if clause.confidence < SURE_COMMAND and (hinted := hinted_kind(part, SURE_COMMAND)):
        return search.amended(spans=(hinted,))
    kind = listed_kind(part, rf"^|\b(?:{_WANTING})(?: an?| some| any| your)?(?: new)?")
    if clause.act in ("policy", "abuse"):
        last = (
            kind
            and kind.start > clause.start
            and not part.phrase(clause.between(kind, None)).says(r"(?!here)\w+")
        )
        return search.amended(spans=(kind,)) if last else None
    if kind and (kind.start > clause.start or len(whole.words) - whole.says(r"\?") == len(kind.text.split())):
        return search.amended(spans=(kind,))
    told = len(whole.loose) + len(whole.terms) > 1 and not whole.says(
        r"\?|^(?:what|how|who|when|where|why|can|please)"
    )
    met = told and whole.says("i|my|we|our") and how_well(clause.text) >= SURELY_MET
    return search.whole_as("need") if met else None


def _by_remedy(part: Part, *, alone: bool) -> Part | None:
    """A how-to that no article answers is a need if a product meets it. If none does, it is off topic.

    So is a doubtful request that names nothing of the store's.
    """
    clause = part.clause
    how_to = clause.act == "advice" and not article_on(clause.text)
    doubtful = (
        clause.act == "search"
        and clause.confidence < SURE_COMMAND
        and clause.having("need") == list(clause.spans) != []
    )
    if not (alone and part.language == "en" and (how_to or doubtful)):
        return None
    met = how_well(clause.text)
    if how_to and met >= SURELY_MET and part.whole.says("i|my|we|our"):
        return part.whole_as("need").amended(act="search", confidence=1.0)
    foreign = met < WELL_MET and not any(
        term.sense.options or term.sense.person or term.role == "everything" for term in part.whole.terms
    )
    return (
        part.amended(act="offtopic", confidence=1.0, spans=())
        if foreign and not part.scene.has_listing
        else None
    )


def _may_answer(part: Part) -> bool:
    return part.clause.act in _MAY_ANSWER and not part.clause.having("topic", "not", "max")


def _as_told_variant(part: Part) -> Part | None:
    """After 'which size?', a doubtful search for one of those offered may answer it. It is asked back."""
    clause, question = part.clause, part.scene.asked("option")
    if not question or clause.act != "search" or clause.confidence >= SURE_COMMAND:
        return None
    if len(part.whole.words) <= TERSE or [one.role for one in clause.spans] != ["want"]:
        return None
    words = part.phrase(clause.spans[0].text).words
    offered = any(choose(one, words).values for one in part.scene.records(question.refs))
    return part.recast(want="variant").amended(act="add", confidence=0.0) if offered else None


def _as_variant(part: Part) -> Part | None:
    """A size or a colour, after 'which size?' or 'shall I add it?'."""
    scene, clause, question = part.scene, part.clause, part.scene.state.question
    if not (question and (question.about == "option" or scene.offered) and _may_answer(part)):
        return None
    adds = clause.act == "add" and clause.confidence >= SURE_COMMAND
    if adds or clause.act == "remove" or clause.having("kind") or part.whole.says(_NO_CHOICE):
        return None
    if len(part.whole.words) > TERSE or not any(
        choose(one, part.whole.words).values for one in scene.records(question.refs)
    ):
        return None
    marked = part.recast(want="variant", about="variant") if clause.spans else part.whole_as("variant")
    return marked.amended(act="add", confidence=1.0)


def _as_answer(part: Part) -> Part | None:
    """Words that only point at a product, after 'which one?'."""
    scene, clause, question = part.scene, part.clause, part.scene.asked("product")
    if not question or scene.offered or not _may_answer(part) or len(part.whole.words) > TERSE + 2:
        return None
    own = clause.act == question.action
    if not own and part.whole.says(f"add|put|buy|remove|delete|change|swap|keep|{_NO_CHOICE}"):
        return None
    found = point(part.whole, scene, among=scene.in_cart if question.action in ("remove", "change") else None)
    if not found or any(len(one.refs) != 1 for one in found):
        return None
    sure = tuple(changed(one, confidence=1.0) if one.role == "ref" else one for one in clause.spans)
    marked = part.amended(spans=sure) if own and clause.having("ref") else part.whole_as("ref")
    return marked.amended(act=question.action, confidence=1.0)


def _as_limit(part: Part) -> Part | None:
    """To suppose another budget is to ask what it buys."""
    limits = part.clause.having(*AMOUNTS)
    supposed = part.clause.act == "suppose" and limits == list(part.clause.spans) != []
    return part.amended(act="search") if supposed and not part.scene.state.search.empty else None


def _as_feature(part: Part) -> Part | None:
    """On a product's page, 'is there a' before a feature asks about that product."""
    clause = part.clause
    if clause.act != "search" or [one.role for one in clause.spans] != ["want"] or not part.scene.studies_one:
        return None
    asks = part.without(*clause.spans).says(r"^(?:is|are) there(?: an?| any)?[ ,?]*$")
    feature = not part.phrase(clause.spans[0].text).having("kind", "color", "brand", "size")
    return part.amended(act="ask").recast(want="topic") if asks and feature else None


def _as_version(part: Part) -> Part | None:
    """A doubtful search for 'this' in a size or a colour asks about the one product in hand."""
    clause, scene = part.clause, part.scene
    if clause.act != "search" or clause.confidence >= SURE_COMMAND or not scene.holds_one:
        return None
    pronoun = any(one.says("^(?:this|it|these|them)$") for one in part.phrases("ref"))
    alone = pronoun and {span.role for span in clause.spans} == {"ref", "want"}
    return part.amended(act="ask", confidence=1.0).recast(want="topic") if alone else None


def _as_question(part: Part) -> Part | None:
    """A search that the products in view answer: for their deepest discount, or for a version of so few."""
    scene, clause = part.scene, part.clause
    if clause.act != "search" or len(clause.spans) != 1 or not scene.has_listing:
        return None
    span, phrase = clause.spans[0], part.phrase(clause.spans[0].text)
    if span.role == "most" and phrase.says(REDUCED) and not part.whole.says("first|sort"):
        return part.amended(act="pick")
    if (
        span.role in ("than", "most")
        and not measure_in(phrase, scene.keys_of(scene.listing))
        and listed_order(phrase, scene.records(scene.listing))
    ):
        return part.amended(act="pick").recast(than="topic", most="topic")  # the search can't sort by it
    few = scene.records(scene.in_hand) if len(scene.in_hand) <= FEW_SHOWN and part.whole.says(r"\?") else []
    version = (
        span.role in ("want", "kind") and not phrase.text.endswith("s") and not phrase.having("color", "size")
    )
    if version and few and all(choose(product, phrase.words).values for product in few):
        return part.amended(act="ask").recast(want="topic", kind="topic")
    return None


def _as_follow_up(part: Part) -> Part | None:
    """After an article, a doubtful question about 'that' goes on from it."""
    doubtful = part.clause.confidence < SURE and part.scene.last_article and not part.scene.state.focus
    follows = doubtful and part.whole.says("that|it") and part.whole.says(r"\?")
    return part.amended(act="policy", confidence=1.0) if follows else None


def _as_code(part: Part) -> Part | None:
    """A product's code is a search for it, though it may look like an order's or like nothing."""
    bare = part.clause.text.strip(" ?!.")
    if (
        re.fullmatch(SIGNED, bare) and bare.lower() in part.whole.lexicon.vocabulary.titled
    ):  # a name with a sign
        return part.amended(act="search", confidence=1.0, spans=()).whole_as("want")
    unread = part.clause.act in {*_MAY_NAME_GOODS, "search", "track", "details"} and not part.whole.says(
        "order"
    )
    return part.amended(act="search", confidence=1.0) if unread and code_in(part.clause) else None


def _as_parcel(part: Part) -> Part | None:
    """A long code that no product has, beside a word for parcels, is a tracking number."""
    code = re.search(r"\b(?=\w*\d{4})\w{8,}", part.clause.text)
    if code and part.clause.act == "search" and not part.whole.lexicon.mentions(code[0].lower()):
        return part.amended(act="track", spans=()) if part.whole.says(r"track\w*|parcel|package") else None
    return None


def _as_goods(part: Part) -> Part | None:
    """A few words that the catalog explains, all of them, are a search."""
    clause, whole = part.clause, part.whole
    unread = (
        clause.act in _MAY_NAME_GOODS
        or clause.confidence < SURE_ACT
        or (clause.act == "search" and (not clause.spans or bool(part.without(*clause.spans).loose)))
    )
    if not unread or len(whole.words) > TERSE:
        return None
    name, asking = name_in(whole), whole.says("^(?:show me|do you have|do you sell)")
    linked = [
        t for t in whole.terms if t.sense.options and t.role not in ("unsold", "use") and not t.sense.weak
    ]
    covered = {place for term in linked for place in term.places}
    others = [
        t
        for at, t in enumerate(whole.tokens)
        if at not in covered and (t.is_content if asking else t.is_word)
    ]
    if not (name and name.exact and name.strong and len(name.own) > 1) and (others or not linked):
        return _as_title(part) if clause.act in ("offtopic", "chat") else None
    bare = part.amended(act="search", confidence=1.0, spans=())
    return bare if asking else bare.whole_as("kind" if whole.having("kind") else "want")


def _as_title(part: Part) -> Part | None:
    """So are a few words that one title has, all but a word of degree, and one that some matches have."""
    whole = part.whole
    graded = whole.graded.places if whole.graded else ()
    said = [
        singular(word) for at, word in enumerate(whole.words) if whole.is_telling(at) and at not in graded
    ]
    asks, filters = whole.says("what|how|who|when|where|why|i|my|me|you"), part.scene.state.search.filters
    if (
        filters
        and len(said) == len(whole.words) == 1
        and count_each([(*filters, text_filter(said, "", "name"))])[0]
    ):
        return part.whole_as("want").amended(act="search", confidence=1.0)
    if asks or len(said) < 2 or not whole.lexicon.vocabulary.with_words(said, tags=False):
        return None
    return part.whole_as("kind").amended(act="search", confidence=1.0)
