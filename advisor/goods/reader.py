"""Reads a product's kind and facts from its title and description."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from advisor.goods.kinds import in_plural
from advisor.goods.measures import Measure, measures_in
from advisor.goods.naming import kinds
from advisor.language.frame import Span
from advisor.language.knowledge import knowledge, squash
from advisor.language.tagger import WORD, Listing, tagger
from catalog.models import Trait
from catalog.reading import Found
from catalog.text import affirmed, sentences

Key = Trait.Key
SURE, SURE_IN_PROSE = 0.5, 0.8
LONGEST_TEXT, LONGEST_OPENING, LONGEST_VALUE = 2000, 200, 60
CONTEXT = 30
"""Characters on each side of a trait that are kept to show where it was read."""
_KEYS = {
    "kind": Key.KIND,
    "fits": Key.FITS,
    "color": Key.COLOR,
    "material": Key.MATERIAL,
    "feature": Key.FEATURE,
}
_PARTS = re.compile(r"\b(?:features|has|have|includes|comes with|offers)\b")
"""What follows these words is a part of the product, and not what it is."""
_WEIGHS = re.compile(r"(?i)(?<!max )(?<!maximum )\bweigh(?:s|ing|t:?)(?: in at| just| only| about| of)? $")
_SHARE = re.compile(r"\b\d{1,3} ?% ?([^\W\d]+(?: [^\W\d]+)?)")


def traits(name: str, description: str) -> Iterable[Found]:
    """The description gives fibres, and what the title leaves open: it speaks of other things too."""
    found = [*_marked(name, description[:LONGEST_TEXT]), *_measured(name, measures_in(name))]
    known, text = {one.key for one in found}, affirmed(description[:LONGEST_TEXT])
    found += _shares(text)
    told = list(_measured(text, _undisputed(text)))
    if Key.KIND not in known:
        opening = _PARTS.split(next(iter(sentences(text)), ""))[0][:LONGEST_OPENING]
        told += [one for one in _marked(opening, None) if one.key != Key.FITS]
    unique = {(one.key, one.value.lower()): one for one in (*found, *(t for t in told if t.key not in known))}
    return [one for one in unique.values() if len(one.value) <= LONGEST_VALUE]


def _marked(text: str, description: str | None) -> Iterator[Found]:
    """A title comes with its `description`. Of prose, only what the tagger is sure of counts."""
    if not WORD.search(text):
        return
    listing, kept = tagger().listing(text), affirmed(text, title=True).lower().replace("-", "")
    least = SURE_IN_PROSE if description is None else SURE
    english_title = description is not None and listing.language == "en"
    named = (
        [] if not english_title else [_kind(listing, places) for places in kinds(listing, description or "")]
    )
    for span in (*named, *(one for one in listing.spans if one.role != "kind" or not english_title)):
        value = re.sub(r"\s*[®™]", "", span.text).strip(" -,/&(")
        inside = any(one is not span and one.start < span.end and span.start < one.end for one in named)
        denied = span.text.lower().replace("-", "") not in kept
        if (
            span.role in _KEYS
            and span.confidence >= least
            and re.search(r"[^\W\d]", value)
            and not (denied or (inside and span.role == "fits"))
        ):
            yield Found(_KEYS[span.role], _label(value, span, listing), _around(text, span.start, span.end))


def _kind(listing: Listing, places: range) -> Span:
    first, last = listing.words[places[0]], listing.words[places[-1]]
    return Span(role="kind", text=first.string[first.start() : last.end()], start=first.start())


def _label(value: str, span: Span, listing: Listing) -> str:
    """One spelling for the facets: 'Ceiling fans'. A model's name keeps its own."""
    shouted = listing.words[0].string.isupper()
    if span.role == "fits" or (listing.language == "de" and not shouted):
        return value
    label = " ".join(w if w.isupper() and len(w) < 5 and not shouted else w.lower() for w in value.split())
    label = in_plural(label) if span.role == "kind" and listing.language == "en" else label
    return label[:1].upper() + label[1:]


def _measured(text: str, measures: Iterable[Measure]) -> Iterator[Found]:
    """A size with named sides also gives each side by itself."""
    for measure in measures:
        sides = [Measure(measure.key, (one,)) for one in measure.extents if one.side]
        for one in (measure, *sides):
            yield Found(one.key, one.label, _around(text, measure.start, measure.end))


def _undisputed(text: str) -> list[Measure]:
    """Its measures that name a side or are alone of their sort. What it weighs comes before what it holds."""
    measures = list(measures_in(text))
    if own := [one for one in measures if _WEIGHS.search(text[max(one.start - CONTEXT, 0) : one.start])]:
        measures = [one for one in measures if one in own or one.key != own[0].key]
    labelled = {one.label: one for one in measures}.values()
    counts = Counter((one.key, len(one.extents) > 1) for one in labelled)
    return [one for one in labelled if one.extents[0].side or counts[one.key, len(one.extents) > 1] == 1]


def _shares(text: str) -> Iterator[Found]:
    """'80% wool' is wool. The words keep the share."""
    for share in _SHARE.finditer(text):
        names = (knowledge().materials.get(squash(name)) for name in (share[1], *share[1].split()))
        if forms := next(filter(None, names), None):
            yield Found(Key.MATERIAL, forms[0].capitalize(), _around(text, *share.span()))


def _around(text: str, start: int, end: int) -> str:
    before, after = text[max(start - CONTEXT, 0) : start], text[end : end + CONTEXT]
    before = f"…{before.partition(' ')[2]}" if start > CONTEXT else before
    after = f"{after.rpartition(' ')[0]}…" if end + CONTEXT < len(text) else after
    around = " ".join(f"{before}{text[start:end][: 2 * LONGEST_VALUE]}{after}".split())
    return re.sub(r" ,\S*", " …", around)  # a comma stands where a denial was cut out
