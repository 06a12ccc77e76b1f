"""The numbers that the products being searched come in."""

from collections.abc import Sequence

from advisor.language.knowledge import lemmas, load
from advisor.language.message import Amount, Message
from advisor.language.words.classes import INDEFINITE
from advisor.language.words.span import Span
from catalog.schema import Key

# A figure is plausible for a key between these shares of the key's least and greatest value.
_LOWEST_SHARE, _HIGHEST_SHARE = 0.7, 1.6
# A figure below this share of the lowest price is no price.
_CHEAPEST_SHARE = 0.8


class Scales:
    def __init__(self, message: Message, categories: Sequence[str]) -> None:
        self.message, self.keys, words = message, message.lexicon.keys, message.lexicon.vocabulary
        self._terms = (
            set[int]().union(*(words.terms_in.get(c, ()) for c in categories)) if categories else None
        )
        prices = [words.cheapest_in[category] for category in categories if category in words.cheapest_in]
        self._cheapest = min(prices, default=(words.schema.keys["price"].span or (0, 0))[0])

    def measures(self, key: Key) -> dict[str, tuple[float, str]]:
        """The key's values that are measures, each as its number and unit."""
        here = {v.label for v in key.values.values() if self._terms is None or v.id in self._terms}
        return {label: one for label, one in self.keys.measures.get(key.key, {}).items() if label in here}

    def units(self, key: Key) -> list[str]:
        return [key.unit] if key.kind == "number" else [unit for _, unit in self.measures(key).values()]

    def in_range(self, amount: Amount, key: Key) -> bool:
        numbers = key.span or [number for number, _ in self.measures(key).values()]
        return bool(numbers) and min(numbers) * _LOWEST_SHARE <= amount.value <= max(numbers) * _HIGHEST_SHARE

    def is_too_cheap(self, amount: Amount) -> bool:
        return amount.bounds[-1][1] < self._cheapest * _CHEAPEST_SHARE

    def is_size(self, amount: Amount) -> bool:
        sizes = {number for number, _ in self.measures(self.keys.size).values()} if self.keys.size else set()
        return all(value in sizes for _, value in amount.bounds)

    def is_one_size(self, amount: Amount) -> bool:
        """'Down to an 8' names a size, and no limit."""
        message, last = self.message, self.message.last(amount.span)
        article = message.word(message.figure(amount) - 1) in INDEFINITE
        trailing = last.isalpha() and last != "half"
        return article and not trailing and amount.role in ("", "size") and self.is_size(amount)


def size_scale(message: Message) -> str:
    """'UK' for 'a UK 6', unless the catalog's own sizes say so too."""
    size = message.lexicon.keys.size
    own = lemmas(" ".join([size.name, *size.values])) if size else ()
    near = (
        Span(amount.span.start - 2, amount.span.end + 1)
        for amount in message.amounts
        if amount.role == "size"
    )
    said = (word for span in near for word in message.words(span) if word in load("keys")["size_scales"])
    return next((word.upper() for word in said if size and word not in own), "")
