"""The terms in which a language model names things: labels for the parts of a visit, and 'key: value'."""

import re
from collections.abc import Sequence
from itertools import groupby

from advisor.grounding.heads import sought
from advisor.grounding.mending import mended
from advisor.grounding.part import Part
from advisor.grounding.requests import RequestReader
from advisor.language.filtering import marked
from advisor.language.frame import Clause, Role, Span
from advisor.language.lexicon import lexicon
from advisor.language.phrase import Phrase
from advisor.language.reading import NEW_SEARCH, Request, Wish
from advisor.language.scene import Scene
from advisor.searching.describing import is_implied
from catalog.filters import Filter, FilterError, checked
from catalog.schema import schema
from catalog.search import count_each
from catalog.text import fold
from shop.visit.commands import LONGEST_NEED
from shop.visit.state import changed
from shop.visit.values import Search, VisitState

MOST_LISTED, MOST_LABELLED, MOST_SEARCHES = 12, 30, 4
IDEAS = "; "
"""Parts the sorts of goods that a model has thought of for one need."""
_LABELS = re.compile(r"[pcsf]\d+(?:\s*,\s*[pcsf]\d+)*")
_CONDITION = re.compile(r"([a-z][a-z0-9_]*)\s*(<=|>=|<|>|:|=)\s*(.+)")
_ORDER = re.compile(r"(lowest|highest) (\w+)")
_LEADS: dict[Role, str] = {"not": "no ", "max": "up to ", "min": "at least ", "for": "for "}


class Unfounded(ValueError):
    """The model's Frame points at something that isn't there."""


class Labels:
    """p1 is a product (card 1, where there are cards), c1 a cart line, s1 a search and f1 a filter."""

    def __init__(self, scene: Scene, others: Sequence[str] = ()) -> None:
        """`others` are products out of view that may be meant, the likeliest first."""
        state = scene.state
        self.listed = scene.listing[:MOST_LISTED] if scene.has_seen_listing else ()
        asked = (
            (ref for one in (state.question, *state.question.others) for ref in one.refs)
            if state.question
            else ()
        )
        near = dict.fromkeys(filter(None, (*self.listed, state.open_product, *state.focus, *asked)))
        refs = dict.fromkeys(
            [*[*near, *(ref for ref in others if ref not in near)][:MOST_LABELLED], *scene.in_cart]
        )
        self.products = {f"p{number}": ref for number, ref in enumerate(refs, 1)}
        self.lines = {f"c{number}": line for number, line in enumerate(state.cart, 1)}
        self.searches = {f"s{one.id}": one for one in state.searches[-MOST_SEARCHES:] if not one.empty}
        said = (one for search in self.searches.values() for one in search.filters if not is_implied(one))
        self.filters = {f"f{number}": one for number, one in enumerate(dict.fromkeys(said), 1)}

    def of(self, thing: str | Filter) -> str:
        """The label of a product's ref or of a filter, or ''."""
        named = self.products if isinstance(thing, str) else self.filters
        return next((label for label, own in named.items() if own == thing), "")

    def named_in(self, span: Span) -> list[str]:
        """The labels that the span consists of; none if it is in words."""
        labels = re.findall(r"\w+", span.text) if _LABELS.fullmatch(span.text) else []
        if unknown := set(labels).difference(self.products, self.lines, self.searches, self.filters):
            raise Unfounded(f"there is no {min(unknown)}")
        return labels

    def refs_in(self, span: Span) -> tuple[str, ...]:
        labels = self.named_in(span)
        refs = (self.lines[one].ref if one in self.lines else self.products.get(one) for one in labels)
        return tuple(dict.fromkeys(filter(None, refs)))


def condition(span: Span) -> Filter | None:
    """The filter that 'color: Navy' or 'price <= 80' stands for. None unless the catalog has the key."""
    found = _CONDITION.fullmatch(span.text)
    if not found or found[1] not in schema().keys:
        return None
    usual = {"max": "<=", "min": ">="}.get(span.role, "==")
    given = {"key": found[1], "operator": usual if found[2] in ":=" else found[2], "value": found[3]}
    try:
        return checked(Filter.model_validate(given), schema())
    except FilterError:
        return None


def request_in(
    clause: Clause, search: Search | None, scene: Scene, labels: Labels
) -> tuple[Request, list[str]]:
    """What a clause asks of this search, or of a new one, and the words that nothing could be made of.

    A span in the catalog's terms is taken as it stands. One in plain words is read as the tagger's would be.
    """
    exact, loose, sort = dict[Span, Filter](), list[tuple[Role, str]](), ""
    for span in clause.having("kind", "want", "not", "max", "min", "about", "total", "most", "for", "age"):
        one, order = condition(span), _ORDER.fullmatch(span.text)
        if order and lexicon().keys.number(order[2]):
            sort = "-" * (order[1] == "highest") + order[2]
        elif one and _is_exact(one, span, clause):
            exact[span] = one
        else:
            loose.append(_in_words(span, one))
    within = Scene(changed(scene.state, searches=(search,), question=None) if search else VisitState())
    categories = [str(one.value) for span, one in exact.items() if span.role == "kind"]
    if categories:  # so that the plain words are read as said of this kind
        within = Scene(VisitState(searches=(Search(filters=(Filter.of("category", categories),)),)))
    reader = RequestReader(_part(loose, within))
    request = reader.read() if loose else Request()
    need = IDEAS.join(span.text for span in clause.having("need"))[:LONGEST_NEED]
    like = [ref for span in clause.having("ref") for ref in labels.refs_in(span)]
    return changed(
        request,
        search=search.id if search else NEW_SEARCH,
        wishes=(*request.wishes, *_wishes(exact)),
        dropped=_dropped(clause, search, labels),
        sort=sort or request.sort,
        need=need,
        like=like[0] if like and clause.act == "similar" else "",
        only=True,
    ), reader.left


def _is_exact(one: Filter, span: Span, clause: Clause) -> bool:
    """A gender brings what is unisex with it, and a value that the catalog lacks may be a word for others."""
    key, keys = schema().keys[one.key], lexicon().keys
    if span.role == "kind":  # kinds are alternatives, which only one filter can hold
        kinds = [condition(own) for own in clause.having("kind")]
        filed = all(own and own.key == "category" and fold(str(own.value)) in key.values for own in kinds)
        return filed and (len(kinds) > 1 or not _is_also_filed_elsewhere(str(one.value)))
    if span.role in ("about", "total", "age") or key is keys.gender or key.read:
        return False
    return (
        key.kind not in ("choice", "choices")
        or key.option
        or one.is_bound
        or fold(str(one.value)) in key.values
    )


def _is_also_filed_elsewhere(category: str) -> bool:
    """Whether its name, read as a shopper's word, finds more of that kind than the merchant filed there."""
    phrase, filed = Phrase(category, "en"), Filter(key="category", value=category)
    head = sought(phrase)
    if not (head and head.role == "kind" and len(head.places) == len(phrase.words)):
        return False
    named = head.sense.options[0]
    own, found = count_each([(filed,), named])
    return found > own and any(one.key != "category" for one in named)


def _in_words(span: Span, one: Filter | None) -> tuple[Role, str]:
    if one is None:
        return span.role, span.text.replace(":", "").replace("_", " ")
    gender = lexicon().keys.gender
    value = span.text.split(":", 1)[-1].strip() if not one.is_bound else f"{one.number:g}"
    return "for" if gender and one.key == gender.key and span.role != "not" else span.role, value


def _part(said: Sequence[tuple[Role, str]], scene: Scene) -> Part:
    """These words as a plain English clause. Several kinds are alternatives."""
    text, spans = "", list[Span]()
    for role, words in sorted(said, key=lambda pair: pair[0] != "kind"):
        text += (" or " if role == "kind" else " ; ") * bool(text) + _LEADS.get(role, "")
        spans.append(Span(role=role, text=words, start=len(text)))
        text += words
    part = Part(Clause(act="search", text=text, spans=tuple(spans)), "en", scene)
    return mended(part) if said else part


def _wishes(exact: dict[Span, Filter]) -> list[Wish]:
    """Values of one key are alternatives, but each word of a text is a demand of its own."""

    def slot(span: Span) -> tuple[str, bool, str, str]:
        one = exact[span]
        return one.key, span.role == "not", one.operator, span.text * (one.key == "text" or one.is_bound)

    wishes = []
    for (key, unwanted, _, _), spans in groupby(sorted(exact, key=slot), key=slot):
        first, *others = (exact[span] for span in spans)
        one = Filter.of(key, [*first.values, *(v for own in others for v in own.values)]) if others else first
        wishes.append(
            Wish(
                words=" or ".join(map(str, one.values)).lower(),
                options=(marked((one,), "mention") if key == "text" else (one,),),
                role="kind" if key == "category" else "plain",
                stance="avoid" if unwanted else "want",
            )
        )
    return wishes


def _dropped(clause: Clause, search: Search | None, labels: Labels) -> tuple[Filter, ...]:
    """With each goes what came with it unsaid, as 'no accessories' does with a kind."""
    held = search.filters if search else ()
    named = [labels.filters.get(label) for span in clause.having("allow") for label in labels.named_in(span)]
    keys = {fold(span.text) for span in clause.having("allow")}
    dropped = [one for one in held if one in named or one.key in keys]
    aspects = {one.aspect for one in dropped}
    return (*dropped, *(one for one in held if is_implied(one) and one.aspect in aspects))
