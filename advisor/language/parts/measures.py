"""Decides what an amount measures: price, size, height, age ..."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from advisor.language.filtering import category_filter, text_filter
from advisor.language.keys import CURRENCIES, factor
from advisor.language.knowledge import lemma, lemmas, squash
from advisor.language.message import Amount, Message
from advisor.language.parts import bounds
from advisor.language.parts.scales import Scales
from advisor.language.pointing.measuring import is_recorded
from advisor.language.reading import Conversion, Option, Stance, Wish
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span
from catalog.filters import Filter
from catalog.schema import Key
from catalog.text import plain_number

YEARS = (1500, 2100)
_LIMITS = wordset("min max minimum maximum")
_BEFORE_SUM = wordset("got have for only just with at saved")
_KEY_REACH = 5
# Up to so many, a number before a mention counts things.
_FEW = 4


@dataclass
class Measured:
    wishes: list[Wish] = field(default_factory=list)
    unapplied: list[str] = field(default_factory=list)
    conversions: list[Conversion] = field(default_factory=list)
    age: int | None = None


class Measurer:
    def __init__(
        self, message: Message, categories: Sequence[str], active: Sequence[Filter], asked: str
    ) -> None:
        """`categories` are those being searched, and `asked` is the key of the advisor's open question."""
        self.message, self.active, self.asked = message, active, asked
        self.keys, self.scales = message.lexicon.keys, Scales(message, categories)
        self.kind = (category_filter(categories, ""),) if categories else ()
        self.found = Measured()

    def read(self, amount: Amount) -> None:
        named = self._key_after(amount) or self._year(amount) or self._key_before(amount)
        only_counts = amount.role == "count" and not self.message.mention_at(amount.span.end)
        if amount.role == "age":
            listed = self.found.age is not None and self.message.before(amount.span) == "and"
            youngest = min(self.found.age or 0, amount.value) if listed else amount.value
            self.found.age = int(youngest)
        elif amount.is_money and not self._is_weight(amount, named):
            if not self._describes_next(amount):
                self._price(amount)
        elif not amount.is_bare:
            self._with_unit(amount, named)
        elif self.scales.is_one_size(amount):
            amount.bounds, amount.compared = [("==", value) for _, value in amount.bounds], False
            self._size(amount)
        elif named and named.key != "price" and not only_counts:
            self._counted(amount, named)
        elif amount.role == "size":
            self._size(amount)
        elif amount.role not in ("count", "other"):
            self._bare(amount)

    def _key_after(self, amount: Amount) -> Key | None:
        word, mention = lemma(self.message.after(amount.span)), self.message.mention_at(amount.span.end)
        found = [key for key in self.keys.numbers if word in lemmas(key.name) and word not in _LIMITS]
        found += [key for key in self.keys.numbers if mention and mention.sense.key == key.key]
        return found[0] if found else None

    def _year(self, amount: Amount) -> Key | None:
        """Also makes 'from 1990' that very year."""
        first, last = YEARS
        dated = [key for key in self.keys.numbers if key.span and first < key.span[0] <= key.span[1] < last]
        if not dated or not first < amount.value < last or amount.role == "budget":
            return None
        if self.message.first(amount.span) == "from" and len(amount.bounds) == 1:
            amount.bounds, amount.compared = [("==", amount.value)], False
        return dated[0]

    def _key_before(self, amount: Amount) -> Key | None:
        message, start = self.message, amount.span.start
        near = Span(message.lead_up(start, _KEY_REACH).start, start + 1)
        for mention in reversed(message.mentions_in(near, "key")):
            key = self.keys.schema.keys.get(mention.sense.key)
            if key and not message.amounts_in(mention.span.up_to(amount.span)):
                return key if key.kind == "number" or self.keys.measures.get(key.key) else None
        return None

    def _is_weight(self, amount: Amount, named: Key | None) -> bool:
        weighs = "weight" in amount.nouns or (named is not None and factor("lb", named.unit) is not None)
        return amount.currency == CURRENCIES["pound"] and weighs

    def _describes_next(self, amount: Amount) -> bool:
        """As in 'a 5 pound bag'."""
        pound = amount.currency == CURRENCIES["pound"] and self.message.last(amount.span) == "pound"
        return pound and not amount.compared and self.message.after(amount.span).isalpha()

    def _bare(self, amount: Amount) -> None:
        """Nothing beside the number says what it measures, so the catalog and the search must."""
        message, end = self.message, amount.span.end
        could_be_price = not self.scales.is_too_cheap(amount)
        answers_price = self.asked == "price" and could_be_price and not message.word(end).isalpha()
        stray_noun = message.is_content(end) and message.word(end).isalpha() and not message.mention_at(end)
        if amount.role == "budget" or answers_price:
            self._price(amount)
        elif key := self._key_of_adjective(amount):
            self._apply(amount, key)
        elif key := self._key_of_party(amount):
            self._counted(amount, key)
        elif stray_noun and not amount.compared:  # "3 days", unless titles count so: "2 person"
            self._as_titled(amount)
        elif key := self._likely_key(amount):
            self._apply(amount, key)
        elif amount.compared or (could_be_price and self._sounds_like_sum(amount)):
            self._price(amount)

    def _as_titled(self, amount: Amount) -> None:
        figure, noun = plain_number(amount.value), self.message.after(amount.span)
        if (figure, lemma(noun)) in self.message.lexicon.vocabulary.pairs:
            words = f"{figure} {noun}"
            self.found.wishes.append(
                Wish(words=words, options=((text_filter([words], words, "name"),),), soft=True)
            )

    def _key_of_adjective(self, amount: Amount) -> Key | None:
        # "Higher" and "bigger" may as well speak of a price.
        clear = self.scales.is_too_cheap(amount) or {"height", "size"}.isdisjoint(amount.nouns)
        keys = self.keys.measured_by(amount.nouns) if amount.nouns != ("price",) else []
        fitting = (key for key in keys if key.key != "price" and self.scales.in_range(amount, key))
        return next((key for key in fitting if clear or key.option), None)

    def _key_of_party(self, amount: Amount) -> Key | None:
        """'For two' counts people, where the catalog does."""
        message = self.message
        if message.before(amount.span) != "for" or amount.compared or message.is_content(amount.span.end):
            return None
        key = self.keys.number(message.lexicon.key_names.get(squash("people"), ""))
        return key if self.scales.is_too_cheap(amount) else None

    def _likely_key(self, amount: Amount) -> Key | None:
        """The size, if it is one; for a figure too low to be a price, the measure last spoken of."""
        if amount.value <= _FEW and self.message.mention_at(amount.span.end):
            return None  # "two lamps"
        size, latest, too_cheap = self.keys.size, self._latest_measure(), self.scales.is_too_cheap(amount)
        if (
            not amount.compared
            and self.scales.is_size(amount)
            and (too_cheap or amount.exact or latest != "price")
        ):
            return size

        if not too_cheap:
            return None
        measured = [
            one.key for one in reversed(self.active) if one.key != "price" and self.keys.number(one.key)
        ]
        keys = [self.keys.schema.keys[key] for key in (latest, *measured) if key not in ("", "price")]
        priced = self.message.before(amount.span) == "for"
        worn = self.message.role_at(amount.span.start - 1) == "who"  # "men's 9.5"
        keys += [size] if size and not priced and (amount.compared or worn or self.asked == size.key) else []
        return next((key for key in keys if self.scales.in_range(amount, key)), None)

    def _latest_measure(self) -> str:
        size = self.keys.size
        keys = (one.key for one in reversed(self.active))
        return next((key for key in keys if self.keys.number(key) or (size and key == size.key)), "")

    def _sounds_like_sum(self, amount: Amount) -> bool:
        alone = sum(token.is_content for token in self.message.tokens) <= 1
        led = self.message.before(amount.span) in _BEFORE_SUM
        return alone or led or amount.about or self._latest_measure() == "price"

    def _price(self, amount: Amount) -> None:
        limits, conversion = bounds.in_store_currency(amount)
        if conversion:
            self.found.conversions.append(conversion)
        if not amount.compared and not amount.exact:
            limits = bounds.plain_price(self.message, amount, limits[-1][1], self.active)
        self._add(amount, [bounds.as_option("price", limits)])

    def _size(self, amount: Amount) -> None:
        if self.keys.size:
            self._apply(amount, self.keys.size)
        else:
            self.found.unapplied.append(f"size {plain_number(amount.value)}")

    def _counted(self, amount: Amount, key: Key) -> None:
        noun = lemmas(key.name)[-1]
        pair = [other for other in self.keys.numbers if noun in lemmas(other.name)]
        least = next((other for other in pair if self.keys.has_role(other, "least")), None)
        most = next((other for other in pair if self.keys.has_role(other, "most")), None)
        if least and most:
            self._add(amount, [bounds.on_range(amount, least, most)])
        else:
            self._apply(amount, key)

    def _with_unit(self, amount: Amount, named: Key | None) -> None:
        unit, words = amount.unit or "lb", self.message.text(amount.span)
        if key := self._key_in_unit(amount, unit, named):
            self._apply(amount, key, unit)
        elif key := named if named and not named.unit else self._unitless_size(amount, unit):
            self._apply(amount, key)
        elif not amount.compared and (forms := self._titled(amount)):
            option = (text_filter(forms, words, "measure"),)
            self.found.wishes.append(Wish(words=words, options=(option,), soft=True))
        else:
            self.found.unapplied.append(words)

    def _key_in_unit(self, amount: Amount, unit: str, named: Key | None) -> Key | None:
        said = {token.lemma for token in self.message.tokens}
        active = {one.key for one in self.active}

        def preference(key: Key) -> tuple[bool, ...]:
            words = set(lemmas(key.name))
            return (
                key is named,
                is_recorded(key, self.kind),
                bool(words & set(amount.nouns)),
                bool(words & said),
                key.key in active,
                key.option,
            )

        fitting = (key for key in self.keys.all if any(factor(unit, own) for own in self.scales.units(key)))
        return max(fitting, key=preference, default=None)

    def _unitless_size(self, amount: Amount, unit: str) -> Key | None:
        """Sizes that are lengths often leave their unit out."""
        size = self.keys.size
        if not (size and factor(unit, "cm") and self.scales.in_range(amount, size)):
            return None
        return None if any(own for _, own in self.scales.measures(size).values()) else size

    def _titled(self, amount: Amount) -> list[str]:
        figure, words = plain_number(amount.value), self.message.lexicon.vocabulary
        forms = [f"{figure}{amount.unit}"] if squash(f"{figure}{amount.unit}") in words.titled else []
        return forms + ([f"{figure} {amount.unit}"] if (figure, lemma(amount.unit)) in words.pairs else [])

    def _apply(self, amount: Amount, key: Key, unit: str = "") -> None:
        if key.kind == "number":
            self._add(amount, bounds.on_number(amount, key, unit))
        else:
            self._add(amount, [bounds.on_labels(amount, key, unit, self.scales.measures(key))])

    def _add(self, amount: Amount, options: list[Option]) -> None:
        stance = self._stance(amount, options[0][0].key)
        self.found.wishes.append(
            Wish(words=self.message.text(amount.span), options=tuple(options), stance=stance)
        )

    def _stance(self, amount: Amount, key: str) -> Stance:
        message, start = self.message, amount.span.start
        if amount.compared:
            return "want"
        if any(message.cues.ending("drop", place) for place in range(start - 2, start + 1)):
            return "drop"
        cues = [place for place in Span.before(start, 3).places if message.word(place) in ("not", "except")]
        if not cues or start - 1 in message.spent or key == "price":
            return "want"
        gap = Span(cues[-1] + 1, start)  # in "not black size 8", the colour uses the word up
        used_up = any(one.stance == "avoid" and one.role != "key" for one in message.mentions_in(gap))
        return "want" if used_up and not message.says(gap, "or", "nor", "and") else "avoid"
