"""Sorts the spans of a cart command: which are counts or sizes, and which speak of the same product."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from advisor.goods.kinds import goods
from advisor.grounding.part import Part
from advisor.grounding.pointing import SEVERAL, Pointer, point
from advisor.grounding.spans import TERSE, marking, overlapped, span_of
from advisor.language.frame import Span
from advisor.language.knowledge import PACKAGING, lemma, lemmas
from advisor.language.options import Chosen, choose
from advisor.language.phrase import Phrase
from advisor.language.sense import HEADS
from advisor.language.tagger import WORD
from shop.visit.state import changed

SURE_COUNT = 4
_PACK = re.compile(
    r"(?i)\b(\d+-(?:pack|count|piece)s?|(?:(?<=\ba )|(?<=\ban )|(?<=the ))\d+ ?(?:pack|pk|count|ct))"
    r"\b(?: of)?(?: the)? ?"
)
_PURPOSE = re.compile(
    r"(?i)\b(\w+) (?:(?:made |meant )?for|(?:that|which|to) (?:fits?|go(?:es)? with|match(?:es)?))"
    r"(?: the| my| an?| that| this)? $"
)


@dataclass
class Item:
    """The spans that speak of one product."""

    ref: Span | None = None
    others: list[Span] = field(default_factory=list)

    def having(self, *roles: str) -> list[Span]:
        return [span for span in self.others if span.role in roles]


def items_in(part: Part) -> list[Item]:
    """A span belongs to the product that no 'and' parts it from. A second number or variant is a new line."""
    clause, items, last = part.clause, [Item()], None
    for span in clause.having("ref", "kind", "qty", "part", "variant", "want", "old"):
        item, is_ref = items[-1], span.role in ("ref", "kind")
        parted = last is not None and part.phrase(clause.between(last, span)).says("and|plus|,")
        repeated = item.ref is not None if is_ref else bool(item.having(span.role))
        if span.role == "part" and clause.act == "change":  # a share is whole only with its variant
            repeated = repeated and bool(item.having("variant", "want"))
        follows = (
            item.ref
            and span.role == "qty"
            and any(s.start > span.start for s in clause.having("ref", "kind"))
        )
        if span.role == "qty" and clause.act == "remove" and not clause.having("ref", "kind", "variant"):
            repeated = False  # there is nothing to tell a second line by
        if (repeated and (is_ref or parted)) or (parted and follows):
            items.append(item := Item(ref=None if is_ref or follows else item.ref))
        if is_ref:
            item.ref = span
        else:
            item.others.append(span)
        last = span
    if len(items) > 1 and part.whole.says("each|both"):
        shared = [span for item in items for span in item.having("qty", "variant")]
        items = [
            Item(item.ref, item.others + [s for s in shared if not item.having(s.role)]) for item in items
        ]
    return items


def lines_named(part: Part) -> list[Pointer]:
    """What each of its references means among the cart's products."""
    scene = part.scene
    return [one for phrase in part.phrases("ref") for one in point(phrase, scene, among=scene.in_cart)]


def with_unmarked_goods(part: Part) -> Part:
    """A command that names goods outside any span is about those, and not about the product in hand."""
    clause, scene = part.clause, part.scene
    words, among = list(WORD.finditer(clause.text)), None if clause.act == "add" else scene.in_cart
    if clause.having("ref", "kind", "old") or (among is None and len(words) > TERSE):
        return part
    for span in (span_of(part, [word], "ref") for word in reversed(words)):
        phrase = part.phrase(span.text)
        if overlapped(part, span) or not (phrase.having(*HEADS) or (among is None and phrase.loose)):
            continue
        counted = clause.having("qty") and phrase.tokens[0].lemma in PACKAGING
        if not counted and any(one.refs for one in point(phrase, scene, among=among)):
            return marking(part, [span])
    return part


def with_purposes(part: Part) -> Part:
    """What goods are for tells which they are, and is not added or removed itself: 'bags for the bin'."""
    clause = part.clause
    swaps = clause.having("old") or part.whole.says("swap|trade|exchange|switch|instead")
    if clause.act not in ("add", "remove") or swaps or part.language != "en":
        return part
    for main in clause.having("ref", "not"):
        led = _PURPOSE.search(clause.text[: main.start - clause.start])
        if not led:
            continue
        noun = Span(role="ref", text=led[1], start=clause.start + led.start(1))
        marked = [one for one in overlapped(part, noun) if one.role in ("ref", "kind")]
        if not (marked or (goods().called(led[1]) and not overlapped(part, noun))):
            continue
        own = _with_pack(part, marked[0] if marked else noun)
        whole = changed(own, text=clause.within(own.start, main.end).text)
        rest = part.amended(spans=tuple(one for one in part.clause.spans if one != main))
        return marking(rest, [whole if _is_titled(part, whole, led[1]) else own])
    return part


def with_pack_sizes(part: Part) -> Part:
    """The 6 in 'a 6-pack of cups' tells which product, and is no count."""
    clause = part.clause
    for pack in _PACK.finditer(clause.text) if part.language == "en" else ():
        start = clause.start + pack.start()
        span = next((one for one in clause.having("qty", "ref") if one.start <= start < one.end), None)
        if not span or (span.role == "ref" and span.end >= start + len(pack[1])):
            continue
        end, named = clause.start + pack.end(), clause.having("ref", "kind")
        if contents := next((one for one in named if one.start <= end < one.end), None):
            whole = changed(contents, role="ref", start=start, text=clause.within(start, contents.end).text)
        else:
            whole = changed(span, role="variant" if named else "ref", start=start, text=pack[1])
        part = marking(part, [whole])
    return part


def _with_pack(part: Part, span: Span) -> Span:
    """'The 6 pack of' belongs to the goods that follow."""
    packs = (one for one in part.clause.having("ref") if one.end < span.start)
    pack = next((one for one in packs if part.clause.between(one, span).strip() == "of"), span)
    text = part.clause.within(pack.start, span.end).text
    return changed(span, role="ref", text=text, start=pack.start)


def _is_titled(part: Part, span: Span, noun: str) -> bool:
    """Whether it points at some products, and only at such as have this noun in their titles."""
    among = part.scene.in_cart if part.clause.act == "remove" else None
    refs = [ref for one in point(part.phrase(span.text), part.scene, among=among) for ref in one.refs]
    return bool(refs) and all(
        lemma(noun.lower()) in lemmas(re.split(r"(?i),| with | for ", one.name)[0])
        for one in part.scene.records(refs)
    )


def with_counts(part: Part) -> Part:
    """'An eleven' is a size and no count, and so is a 9 in answer to 'which size?'."""
    question = part.scene.asked("option")
    spans: list[Span] = []
    asked = part.scene.records([one.refs[0] for one in (question, *question.others)] if question else [])
    for span in part.clause.spans:
        phrase = part.phrase(span.text)
        number = span.role == "qty" and len(phrase.words) == 1 and (count_in(phrase) or 0) > SURE_COUNT
        offered = (
            number
            and not part.clause.having("variant")
            and any(choose(p, phrase.words).values for p in asked)
        )
        if span.role == "ref" and (_only_leads(part, span) or _only_repeats(part, span)):
            continue
        version = span.role == "ref" and _is_variant_of(part, spans, phrase)
        if number and (size := _as_size(part, phrase)) != Chosen():
            part = part.amended(confidence=0.0)
            spans.append(changed(span, role="variant") if size.values else span)
        elif offered or version or (number and part.before(span).says("(?:an?|size)$")):
            spans.append(changed(span, role="variant"))
        elif span.role == "qty" and count_in(phrase) and phrase.tokens[-1].lemma in PACKAGING:
            spans.append(changed(span, confidence=1.0))  # "two boxes" can be nothing else
        elif span.role == "ref" and part.clause.act == "add" and _is_count(part, phrase):
            spans.append(changed(span, role="qty"))
        else:
            spans.append(span)
    return part.amended(spans=tuple(spans))


def _is_variant_of(part: Part, earlier: Sequence[Span], phrase: Phrase) -> bool:
    """'The 50 ft one' may be a version of the line named before it, or a new one of the line in hand."""
    scene, named = part.scene, [span for span in earlier[-1:] if span.role == "ref"]
    if part.clause.act != "change" or not phrase.says("ones?$"):
        return False
    if lines := [one for span in named for one in point(part.phrase(span.text), scene, among=scene.in_cart)]:
        return any(choose(one, phrase.words).values for own in lines for one in scene.records(own.refs))
    held = {value for line in scene.state.cart for value in line.options.values()}
    chosen = (choose(one, phrase.words).values for one in scene.records(scene.focus_in_cart or scene.in_cart))
    last = part.clause.spans[-1].text == phrase.typed and any(not one.is_bare for one in phrase.figures)
    return last and any(held.isdisjoint(values) for own in chosen for values in own.values())


def _as_size(part: Part, number: Phrase) -> Chosen:
    """What 'make it 8' would choose or miss as a size. With numbered sizes, it is asked back either way."""
    scene, counted = part.scene, part.whole.says(r"quantity|qty|x|of (?:them|those|these|the)|pairs?")
    if part.clause.act != "change" or counted or part.clause.having("variant"):
        return Chosen()
    named = [ref for one in lines_named(part) for ref in one.refs]
    lines = (line for line in scene.state.cart if line.ref in (named or scene.focus_in_cart or scene.in_cart))
    sized = scene.records([line.ref for line in lines if any(map(str.isdigit, line.options.values()))])
    return choose(sized[0], number.words) if sized else Chosen()


def in_whole(part: Part) -> Part:
    """Neighbours in one role that only 'of' or nothing parts are one: 'deck of cards'."""
    spans: list[Span] = []
    for span in map(partial(_with_article, part), part.clause.spans):
        last = (
            spans[-1]
            if spans and spans[-1].role == span.role and span.role in ("ref", "not", "old")
            else None
        )
        if last and (gap := part.clause.between(last, span)).strip() in ("", "of"):
            spans[-1] = changed(
                last, text=last.text + gap + span.text, confidence=max(last.confidence, span.confidence)
            )
        else:
            spans.append(span)
    return part.amended(spans=tuple(spans))


def _with_article(part: Part, span: Span) -> Span:
    """'The two' are both, and 'two' is the second."""
    led = span.role == "ref" and part.clause.between(None, span).lower().endswith("the ")
    if not (led and part.clause.act in ("compare", "pick") and part.phrase(span.text).says("^[2-8]$")):
        return span
    return changed(span, text=f"the {span.text}", start=span.start - len("the "))


def _only_leads(part: Part, span: Span) -> bool:
    """Whether it only leads up to the goods: 'those socks', 'two packets from the seeds'."""
    words = part.phrase(span.text).tokens
    if (
        len(words) == 1
        and words[0].lemma in PACKAGING
        and part.after(span).says("^(?:of|from|off)(?: the)?$")
    ):
        return any(one.start > span.start for one in part.clause.having("ref", "kind"))
    touching = any(0 <= one.start - span.end <= 1 for one in part.clause.having("ref", "kind"))
    return touching and not point(part.phrase(span.text), part.scene)


def _only_repeats(part: Part, span: Span) -> bool:
    """Whether it is the cart itself, or a pronoun for goods that the command has named and doesn't list."""
    phrase, first = part.phrase(span.text), part.clause.having("ref")[0]
    swaps = part.before(span).says("(?:for|with|to|by)$")
    if part.clause.act != "remove" and (part.clause.act != "change" or swaps):
        return False
    if part.clause.having("not") and phrase.says("^(?:bag|basket|cart)$"):
        return True
    listed = span is first or part.before(span).says("(?:and|plus|,|also)(?: the)?$")
    return not listed and phrase.says("^(?:it|them|that|this|those|these)(?: ones?)?$")


def _is_count(part: Part, phrase: Phrase) -> bool:
    """Whether a reference is only a number of the one product in hand: 'two of it'."""
    bare = not (phrase.terms or phrase.loose or phrase.says(SEVERAL) or part.clause.having("qty"))
    return bare and (count_in(phrase) or 0) > 1 and part.scene.holds_one and not point(phrase, part.scene)


def count_in(phrase: Phrase) -> int | None:
    numbers = [token.number for token in phrase.tokens if token.number is not None]
    if numbers:
        return int(numbers[0])
    return (
        0 if phrase.says("none") else 2 if phrase.says("couple") else 1 if phrase.says("an?|single") else None
    )
