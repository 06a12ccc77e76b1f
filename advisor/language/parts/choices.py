"""Reads a request to single out one of the products shown: 'which would you take?'."""

from advisor.language.keys import SUPERLATIVE
from advisor.language.marking.grading import order_of
from advisor.language.pointing.measuring import measure_among, order_among
from advisor.language.pointing.references import References
from advisor.language.reading import REDUCTION, Enquiry, Reading, Target
from advisor.language.words import english
from advisor.language.words.span import Span
from catalog.filters import Filter
from catalog.schema import ON_SALE
from catalog.search import Query, ranked

MOST_WEIGHED = 500


def choice(references: References) -> Reading | None:
    message, scene, whole = references.message, references.scene, references.message.whole
    if not (message.graded_in(whole) or message.cues.has_any(("most_reduced", "singling_out", "asks_pick"))):
        return None
    if any(pointer.is_direct for pointer in references.explicit(whole)) or message.amounts:
        return None
    shown = scene.state.focus if len(scene.state.focus) > 1 else scene.state.listing or ()
    wishes = [mention for mention in message.subjects_in(whole) if mention.role != "key"]
    if wishes and len(references.descriptions.fitting(shown, wishes)) < max(len(shown), 1):
        return None  # it asks for other things than these
    if message.cues.has("most_reduced"):
        return _among(_reduced(references), extreme=REDUCTION)
    for graded in message.graded_in(whole):
        # What the catalog can sort by is looked for among all the matches, and not only those shown.
        sortable = order_of(message, graded) and order_among(message, graded, scene, shown)
        order = (
            "" if sortable or graded.grade != SUPERLATIVE else measure_among(message, graded, scene, shown)
        )
        return _among(shown, extreme=order) if order and message.cues.has("singling_out") else None
    if qualities := _qualities(references):
        return _among(shown, terms=qualities)
    if not message.cues.has("asks_pick") or any(m.role != "kind" for m in message.subjects_in(whole)):
        return None
    loose = tuple(map(message.word, message.loose_places(whole)))
    return _among(shown, terms=loose, topics=("match",) if any(m.aside for m in message.mentions) else ())


def singles_out(references: References, span: Span) -> bool:
    """Whether a search asks for the one product at the top of an order."""
    message = references.message
    several = message.says(span, "first", "ones", "are") or message.cues.has("sort", span)
    return message.has_grade(span, SUPERLATIVE) and not several


def _among(
    refs: tuple[str, ...], *, extreme: str = "", terms: tuple[str, ...] = (), topics: tuple[str, ...] = ()
) -> Reading | None:
    enquiry = Enquiry(
        targets=(Target(refs=refs),), purpose="pick", extreme=extreme, terms=terms, topics=topics
    )
    return Reading(enquiry=enquiry) if refs else None


def _reduced(references: References) -> tuple[str, ...]:
    active, focus = references.scene.state.search, references.scene.state.focus
    if len(focus) > 1:
        return focus
    query = Query((*active.filters, Filter(key=ON_SALE.key, value=True)), active.text)
    on_sale = ON_SALE in references.message.lexicon.keys.schema.keys.values()
    refs = ranked(query, MOST_WEIGHED).refs if on_sale else []
    return tuple(refs) or references.scene.state.listing or ()


def _qualities(references: References) -> tuple[str, ...]:
    """'Soft', for 'which is the softest?'."""
    message = references.message
    words = (message.word(cue.end) for cue in message.cues.all("singling_out") if message.last(cue) == "the")
    stems = (word.removesuffix("est") for word in words if word.endswith("est") and word != "best")
    forms = [form for stem in stems for form in (stem, f"{stem}e", f"{stem[:-1]}y") if english.is_word(form)]
    return (max(forms, key=english.frequency),) if forms else ()
