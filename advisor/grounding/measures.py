"""Decides what an amount measures, such as price, size or height, and makes filters of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from advisor.goods.measures import SIDES, Extent, Measure, key_of, measures_in
from advisor.grounding import bounds
from advisor.grounding.bounds import Amount
from advisor.grounding.extents import Bound, listed_as
from advisor.grounding.ordering import is_recorded
from advisor.grounding.part import Part
from advisor.language.filtering import category_filter, text_filter
from advisor.language.frame import Span
from advisor.language.keys import CURRENCIES, factor
from advisor.language.knowledge import lemma, lemmas, load, squash
from advisor.language.lexicon import lexicon
from advisor.language.phrase import Figure
from advisor.language.reading import Conversion, Option, Stance, Wish
from catalog.facets import facets
from catalog.filters import Operator
from catalog.models import Trait
from catalog.schema import Key
from catalog.text import plain_number

YEARS = (1500, 2100)
# A figure is plausible for a key between these shares of the key's least and greatest value.
_LOWEST_SHARE, _HIGHEST_SHARE = 0.7, 1.6
# A figure below this share of the lowest price is no price.
_CHEAPEST_SHARE = 0.8
_BELOW, _ABOVE = "under|below|beneath|<|before|less than|fewer than", "over|above|>|after|more than|beyond"
_HEADS = "^(?:of us|people|ppl|persons|guests|friends|kids|adults)"
_ROUGH = r"(?<!what )(?<!how )(?:about|around|roughly|approximately|circa|~)(?: an?| the)?$"
_OPERATORS: dict[str, Operator] = {"max": "<=", "min": ">="}
FACTORS = {"double|twice|doubled": 2, "triple|treble": 3, "half|halve|halved": 0.5}


@dataclass
class Measured:
    wishes: list[Wish] = field(default_factory=list)
    unapplied: list[str] = field(default_factory=list)
    conversions: list[Conversion] = field(default_factory=list)
    total: float | None = None


def size_scale(part: Part) -> str:
    """'UK' for 'a UK 6', unless the catalog's own sizes say so too."""
    size, whole = lexicon().keys.size, part.whole
    scales = load("keys")["size_scales"]
    said = [one for one in scales if whole.says(rf"{one} (?:size )?[\d.]+|[\d.]+ (?:in )?{one}")]
    return (
        said[0].upper()
        if said and size and said[0] not in lemmas(" ".join([size.name, *size.values]))
        else ""
    )


def compound_measure(text: str) -> Measure | None:
    """One that is more than a number and its unit: '8x10', '1/2 inch', 'a quart', 'pack of 6'."""
    return next(
        (
            one
            for one in measures_in(text, spoken=True)
            if (
                len(one.extents) > 1
                or (one.key == Trait.Key.COUNT and one.label.endswith("pack"))
                or re.search(r"^[^\d.]|/|\d\D+\d", text[one.start : one.end])
            )
            and one.extents[0].least is None
        ),
        None,
    )


class Measurer:
    def __init__(self, part: Part, categories: Sequence[str], sought: Option) -> None:
        """`categories` are those being searched, and `sought` finds the kind."""
        self.sought = sought
        self.part, self.keys, self.words = part, lexicon().keys, lexicon().vocabulary
        question, self.active = part.scene.state.question, part.scene.state.search.filters
        self.asked = question.key if question else ""
        self.kind = (category_filter(categories, ""),) if categories else ()
        self._terms = {term for label in categories for term in self.words.terms_in.get(label, ())}
        prices = [self.words.cheapest_in[label] for label in categories if label in self.words.cheapest_in]
        self._cheapest = min(prices, default=(self.words.schema.keys["price"].span or (0, 0))[0])
        self.found = Measured()

    def read(self, span: Span, figure: Figure | None) -> bool:
        """Whether anything was made of it."""
        before = len(self.found.wishes) + len(self.found.unapplied)
        if span.role in ("up", "down"):
            self._move(span, figure)
        elif measure := compound_measure(span.text):
            operator = _OPERATORS.get(span.role, "==")
            amount = Amount(measure.label, [(operator, measure.extents[0].number)], role=span.role)
            if not self._as_listed(amount, [(operator, measure)]):
                self.found.unapplied.append(amount.words)
        elif figure:
            named = self._named_key(span, figure)
            if figure.is_bare and not named and self.part.after(span).says(_HEADS):
                self.read_party(int(figure.values[0]))  # and never a price or a size
            else:
                self._place(self._amount(span, figure), named)
        return len(self.found.wishes) + len(self.found.unapplied) > before

    def read_party(self, count: int) -> None:
        """For so many people, where the kind counts them."""
        key = self.keys.number(lexicon().key_names.get(squash("people"), ""))
        if key and self.kind and is_recorded(key, self.kind):
            self._counted(Amount(str(count), [("==", count)]), key)

    def _amount(self, span: Span, figure: Figure) -> Amount:
        own, lead, trail = self.part.phrase(span.text), self.part.before(span), self.part.after(span)
        near = self.part.phrase(" ".join([*lead.words[-3:], own.text, *trail.words[:2]]))
        limits: bounds.Bounds = [("==", value) for value in figure.values]
        if figure.is_range:
            limits = [(">=", figure.values[0]), ("<=", figure.values[-1])]
        elif span.role in ("max", "total", "min"):
            upper = span.role != "min"
            direction = f"{_BELOW if upper else _ABOVE}|\\w+er than"
            said = self.part.phrase(self.part.clause.text[: span.end - self.part.clause.start][-40:])
            strict = said.says(
                rf"(?<!not )(?<!no )(?<!nothing )(?:{direction})(?: an?)?(?: size)? \S?\s?[\d.]+\S*(?: \S+)?$"
            )
            operators: tuple[Operator, ...] = ("<=", "<") if upper else (">=", ">")
            limits = [(operators[strict], figure.values[-1 if upper else 0])]
        if figure.is_bare and span.role == "min":  # "between 1 and 2 inches"
            ends = (one for other in self.part.phrases("max") for one in other.figures)
            joined = trail.words in (["and"], ["to"], [])
            end = next(ends, figure) if joined else figure
            figure = replace(figure, currency=end.currency, unit=end.unit)
        sizes = self._measures(self.keys.size).values() if self.keys.size else ()
        article = (own.says("^an?") or lead.says("an?$")) and any(
            figure.values[0] == size for size, _ in sizes
        )
        if (
            article and figure.is_bare and not figure.is_range and not trail.says("^(?:or|and)")
        ):  # "up to a 10"
            return Amount(
                own.text,
                [("==", value) for value in figure.values],
                role="want" if span.role != "not" else "not",
                sized=True,
            )
        following = own.word(figure.places.stop)
        return Amount(
            words=own.text,
            bounds=limits,
            currency=figure.currency,
            unit=figure.unit,
            role=span.role,
            about=span.role == "about" and (lead.says(_ROUGH) or near.says("or so|ish|give or take|roughly")),
            nouns=near.graded.nouns if near.graded else (),
            noun=following if following.isalpha() and own.is_telling(figure.places.stop) else "",
            sized=lead.says("(?:size|sizes|uk|eu|us)(?: of| is| an?)?$") or own.says("size|uk|eu|us"),
        )

    def _named_key(self, span: Span, figure: Figure) -> Key | None:
        """The key that the span itself or a `key` span beside it names."""
        spans, part = self.part.clause.spans, self.part
        own, place = part.phrase(span.text), spans.index(span)
        step = 2 if span.role == "min" and part.after(span).words in (["and"], ["to"]) else 1
        beside = [spans[at] for at in (place + step, place - 1, place - 2) if 0 <= at < len(spans)]
        others = [part.phrase(one.text) for one in beside if one.role == "key"]
        word = lemma(own.word(figure.places.stop) or part.after(span).word(0))
        found = [key for key in self.keys.numbers if word in lemmas(key.name) and word not in ("min", "max")]
        for phrase in (own, *others, part.phrase(word)):
            found += [
                self.keys.schema.keys[t.sense.key]
                for t in phrase.having("key")
                if t.sense.key in self.keys.schema.keys
            ]
            found += [
                key
                for key in self.keys.numbers
                if phrase in others and {t.lemma for t in phrase.tokens} & set(lemmas(key.name))
            ]
            nouns = phrase.graded.nouns if phrase.graded else ()
            found += sorted(self.keys.measured_by(nouns), key=lambda key: not is_recorded(key, self.kind))
        usable = (key for key in found if key.kind == "number" or self.keys.measures.get(key.key))
        return next(
            (key for key in usable if not figure.unit or not key.unit or factor(figure.unit, key.unit)), None
        )

    def _place(self, amount: Amount, named: Key | None) -> None:
        weighs = "weight" in amount.nouns or (named is not None and factor("lb", named.unit) is not None)
        if amount.currency == CURRENCIES["pound"] and (weighs or amount.role == "want"):
            self._with_unit(replace(amount, unit="lb"), named)
        elif amount.currency is not None:
            self._price(amount)
        elif amount.unit:
            self._with_unit(amount, named)
        elif amount.sized and not (named and named is not self.keys.size and named.key != "price"):
            self._size(amount)
        elif named:
            self._counted(amount, named)
        elif key := self._likely_key(amount):
            self._counted(amount, key)
        elif amount.noun or (amount.role == "want" and self.sought and not self._sounds_like_sum(amount)):
            self._as_titled(amount)
        elif amount.role == "min" and any(
            key.loose or key.having("kind") for key in self.part.phrases("key")
        ):
            self.found.unapplied.append(" ".join(span.text for span in self.part.clause.having("min", "key")))
        elif amount.compared or self._sounds_like_sum(amount):
            self._price(amount)

    def _move(self, span: Span, figure: Figure | None) -> None:
        """'Another 20', 'double that': the latest upper limit moves."""
        limits = [one for one in self.active if one.side == "upper" and one.aspect != "age"]
        by_unit = bool(figure and figure.unit)
        limit = next((one for one in reversed(limits) if (one.key != "price") == by_unit), None)
        phrase = self.part.phrase(span.text)
        scale = next((scale for words, scale in FACTORS.items() if phrase.says(words)), None)
        if limit is None or not (figure or scale):
            return
        step = 0.0
        if figure:
            unit = factor(figure.unit, self.keys.schema.keys[limit.key].unit) or 1
            share = limit.number / 100 if phrase.says("%|percent") else unit
            plain = Amount(phrase.text, [("==", figure.values[0] * share)], figure.currency)
            step = bounds.in_store_currency(plain)[0][0][1] * (1 if span.role == "up" else -1)
        value = limit.number + step if figure else limit.number * (scale or 1)
        if value > 0:
            option = bounds.as_option(limit.key, [("<=", round(value, 2))])
            self.found.wishes.append(Wish(words=phrase.text, options=(option,)))

    def _likely_key(self, amount: Amount) -> Key | None:
        """Nothing beside the number says what it measures, so the catalog and the search must."""
        size, latest, too_cheap = self.keys.size, self._latest_measure(), self._is_too_cheap(amount)
        first, last = YEARS
        for key in self.keys.numbers:
            if key.span and first < key.span[0] <= key.span[1] < last and first < amount.value < last:
                return key if latest != "price" and self.asked != "price" and amount.value % 100 else None
        sizes = {number for number, _ in self._measures(size).values()} if size else set()
        if amount.noun or amount.role == "total":
            titled = (plain_number(amount.value), lemma(amount.noun)) in self.words.pairs
            return (
                size if self.kind and amount.value in sizes and amount.role == "want" and not titled else None
            )
        sum_expected = (
            amount.role == "about"
            and not too_cheap
            and "price" in (latest, self.asked)
            and not self.part.whole.says("exactly")
        )
        if not amount.compared and not sum_expected and all(value in sizes for _, value in amount.bounds):
            return size
        held = self.keys.number(latest) if latest != "price" else None
        if amount.role == "want" and held and self._in_range(amount, held):
            return held  # it corrects the last measure
        if amount.role in ("want", "not"):
            return size if size and self._in_range(amount, size) and self.asked != "price" else None
        # "Higher" and "bigger" may as well speak of a price.
        clear = too_cheap or {"height", "size"}.isdisjoint(amount.nouns)
        keys = [key for key in self.keys.measured_by(amount.nouns) if clear or key.option]
        if too_cheap:
            measured = (one.key for one in reversed(self.active) if self.keys.number(one.key))
            party = lexicon().key_names.get(squash("people"), "") if not amount.compared else ""
            names = (self.asked, latest, *measured, party, size.key if size else "")
            keys += [self.keys.schema.keys[name] for name in names if name in self.keys.schema.keys]
        return next((key for key in keys if key.key != "price" and self._in_range(amount, key)), None)

    def _latest_measure(self) -> str:
        size = self.keys.size
        keys = (one.key for one in reversed(self.active))
        return next((key for key in keys if self.keys.number(key) or (size and key == size.key)), "")

    def _sounds_like_sum(self, amount: Amount) -> bool:
        if self._is_too_cheap(amount):
            return False
        expected = "price" in (self.asked, self._latest_measure())
        return expected or (amount.role == "about" and (amount.about or self.part.scene.has_listing))

    def _measures(self, key: Key) -> dict[str, tuple[float, str]]:
        """The key's values that are measures, each as its number and unit."""
        here = {value.label for value in key.values.values() if not self.kind or value.id in self._terms}
        return {label: one for label, one in self.keys.measures.get(key.key, {}).items() if label in here}

    def _in_range(self, amount: Amount, key: Key) -> bool:
        numbers = key.span or [number for number, _ in self._measures(key).values()]
        return bool(numbers) and min(numbers) * _LOWEST_SHARE <= amount.value <= max(numbers) * _HIGHEST_SHARE

    def _is_too_cheap(self, amount: Amount) -> bool:
        return amount.bounds[-1][1] < self._cheapest * _CHEAPEST_SHARE

    def _price(self, amount: Amount) -> None:
        limits, conversion = bounds.in_store_currency(amount)
        self.found.conversions += [conversion] if conversion else []
        if amount.role == "total":
            self.found.total = limits[-1][1]
        if not amount.compared and not self.part.whole.says("exactly"):
            limits = bounds.plain_price(amount, limits[-1][1])
        self._add(amount, [bounds.as_option("price", limits)])

    def _size(self, amount: Amount) -> None:
        if self.keys.size:
            self._apply(amount, self.keys.size)
        else:
            self.found.unapplied.append(f"size {plain_number(amount.value)}")

    def _counted(self, amount: Amount, key: Key) -> None:
        pair = [other for other in self.keys.numbers if lemmas(key.name)[-1] in lemmas(other.name)]
        least = next((other for other in pair if self.keys.has_role(other, "least")), None)
        most = next((other for other in pair if self.keys.has_role(other, "most")), None)
        if key.key == "price":
            self._price(amount)
        elif least and most:
            self._add(amount, [bounds.on_range(amount, least, most)])
        else:
            self._apply(amount, key)

    def _with_unit(self, amount: Amount, named: Key | None) -> None:
        size = self.keys.size
        # Sizes that are lengths often leave their unit out.
        bare = size and factor(amount.unit, "cm") and not any(own for _, own in self._measures(size).values())
        key = self._key_in_unit(amount, named)
        if not (key and self._is_given(key)) and self._as_listed(amount, self._as_measures(amount)):
            return
        if key:
            self._apply(amount, key, amount.unit)
        elif key := named or (size if size and bare and self._in_range(amount, size) else None):
            self._apply(amount, key)
        else:
            self._as_titled(amount)

    def _is_given(self, key: Key) -> bool:
        """Whether the merchant's own column has values for the kind that is sought."""
        return any(facet.key.key == key.key for facet in facets(self.sought, widen=False))

    def _as_measures(self, amount: Amount) -> list[Bound]:
        sides = {SIDES[word] for word in self.part.whole.words if word in SIDES and len(word) > 1}
        side, key = sides.pop() if len(sides) == 1 else "", key_of(amount.unit)
        return [(op, Measure(key, (Extent(value, amount.unit, side),))) for op, value in amount.bounds if key]

    def _as_listed(self, amount: Amount, limits: list[Bound]) -> bool:
        """Whether the listings give such measures. One that none has is given up, unless it is a limit."""
        words = (
            bounds.in_words(amount, limits[0][1].extents[0].side) if limits and amount.unit else amount.words
        )
        if options := listed_as(limits, words, self.sought) if limits else []:
            self._add(amount, options, soft=not amount.compared)
        return bool(options)

    def _key_in_unit(self, amount: Amount, named: Key | None) -> Key | None:
        said, active = {token.lemma for token in self.part.whole.tokens}, {one.key for one in self.active}

        def units(key: Key) -> list[str]:
            return [key.unit] if key.kind == "number" else [unit for _, unit in self._measures(key).values()]

        def preference(key: Key) -> tuple[bool, ...]:
            words = set(lemmas(key.name))
            fits = (
                bool(words & set(map(lemma, amount.nouns))),
                bool(words & said),
                key.key in active,
                key.option,
            )
            return (key is named, is_recorded(key, self.kind), *fits)

        fitting = (key for key in self.keys.all if any(factor(amount.unit, own) for own in units(key)))
        return max(fitting, key=preference, default=None)

    def _as_titled(self, amount: Amount) -> None:
        """A measure that no key holds may stand in titles: '2 person', '64gb'."""
        figure, noun = plain_number(amount.value), amount.unit or amount.noun
        forms = [f"{figure}{noun}"] if squash(f"{figure}{noun}") in self.words.titled else []
        forms += [f"{figure} {noun}"] if (figure, lemma(noun)) in self.words.pairs else []
        if forms and not amount.compared:
            option = (text_filter(forms, amount.words, "measure"),)
            self.found.wishes.append(Wish(words=amount.words, options=(option,), soft=True))
        else:
            self.found.unapplied.append(amount.words)

    def _apply(self, amount: Amount, key: Key, unit: str = "") -> None:
        if key.kind == "number":
            self._add(amount, bounds.on_number(amount, key, unit))
        else:
            self._add(amount, [bounds.on_labels(amount, key, unit, self._measures(key))])

    def _add(self, amount: Amount, options: list[Option], *, soft: bool = False) -> None:
        stances: dict[str, Stance] = {"not": "avoid", "allow": "drop"}
        stance = stances.get(amount.role, "want")
        self.found.wishes.append(Wish(words=amount.words, options=tuple(options), stance=stance, soft=soft))
