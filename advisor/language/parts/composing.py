"""Hands each run of segments to the reader of its act, and joins the results."""

from typing import cast

from advisor.language.deciding.acts import CARTS, ENQUIRIES, UNWELCOME, Segment
from advisor.language.deciding.grouping import Group, grouped, set_stories_aside
from advisor.language.message import Message
from advisor.language.parts import detours
from advisor.language.parts.carts import CartReader
from advisor.language.parts.choices import choice, singles_out
from advisor.language.parts.enquiries import enquiry
from advisor.language.parts.fits import Fits
from advisor.language.parts.searches import SearchReader, overview
from advisor.language.pointing.pointer import Pointer
from advisor.language.pointing.references import References
from advisor.language.reading import Reading, Social
from advisor.language.words import english
from advisor.language.words.span import Span


def compose(references: References, segments: list[Segment]) -> Reading:
    if special := _as_a_whole(references, {segment.act for segment in segments}):
        return special
    if not references.scene.state.search.empty:
        set_stories_aside(references.message, segments)
    reading = Reading()
    earlier: list[Pointer] = []
    for group in grouped(references, segments):
        part = _part(references, group, earlier)
        # Cart commands add up; of anything else, the later stands.
        said = {name: getattr(part, name) for name in part.model_fields_set}
        reading = reading.model_copy(update=said | {"cart": reading.cart + part.cart})
        if group.act != "search":
            earlier = [pointer for pointer in references.explicit(group.span) if pointer.refs] or earlier
    return _with_advice(references.message, reading)


def _with_advice(message: Message, reading: Reading) -> Reading:
    """'Oak or pine, what do you think?' shows both, and also asks the articles."""
    asked = [Span(0, cue.start) for cue in message.cues.all("asks_view")]
    if not (reading.searching and asked and message.says(asked[0], "or")):
        return reading
    searching = reading.searching.model_copy(update={"undecided": True})
    return reading.model_copy(update={"searching": searching, "question": message.text(asked[0])})


def _as_a_whole(references: References, acts: set[str]) -> Reading | None:
    """Questions that their wording and the products in view settle, whichever way the classifier leans."""
    if not acts.isdisjoint(CARTS):
        return None
    if references.scene.has_listing and references.message.cues.has("most_reduced"):
        acts = acts - {"policy"}
    if acts & {"order", "policy"}:
        return detours.sizing(references) if len(acts) == 1 else None
    return (
        detours.wanted_by_name(references)
        or Fits(references, references.message.whole).read()
        or detours.sizing(references)
        or choice(references)
        or detours.other_version(references)
    )


def _addition(references: References, span: Span, earlier: list[Pointer]) -> Reading:
    """'Add a lid that fits it' has yet to find the lid."""
    fitting = Fits(references, span).read() if references.message.says(span, "a", "an", "some") else None
    if not (fitting and fitting.searching):
        return Reading(cart=(CartReader(references).read("cart_add", span, earlier),))
    joints = references.message.cues.all("joined", span)
    before = Span(span.start, joints[0].start) if joints else None
    if before and (references.explicit(before) or references.pronoun(before)):
        added = CartReader(references).read("cart_add", before, earlier)
        return Reading(cart=(added,), searching=fitting.searching)
    return fitting


def _part(references: References, group: Group, earlier: list[Pointer]) -> Reading:
    message, act, span = references.message, group.act, group.span
    if act == "cart_add":
        return _addition(references, span, earlier)
    if act in CARTS:
        return Reading(cart=(CartReader(references).read(act, span, earlier),))
    if act in (*ENQUIRIES, "like"):
        asked = enquiry(references, span, act, earlier)
        others = detours.other_colors(references, span, asked)
        return Reading(enquiry=asked, searching=others) if others else Reading(enquiry=asked)
    match act:
        case "search":
            if key := overview(message, span):
                return Reading(overview=key)
            searching = SearchReader(references, group).read()
            return Reading(
                searching=searching.model_copy(update={"singles_out": singles_out(references, span)})
            )
        case "policy" | "advice":
            own = [segment.span for segment in group.members if segment.act == act]
            return Reading(question=message.text(Span(own[0].start, own[-1].end)))
        case "order":
            return Reading(order=True)
        case "undo":
            return Reading(undo=True)
    gibberish = act == "filler" and not any(map(english.is_word, message.words(span)))
    return Reading(social="unclear" if gibberish or act in UNWELCOME else cast(Social, act))
