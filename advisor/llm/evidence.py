"""What a model's reply may rest on, and the placeholders by which it names products, prices and articles."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from advisor.language.words.tokens import numbers_in
from advisor.llm.shelf import Offer
from shop.articles import Quote
from shop.models import ShippingMethod
from shop.store import money

PLACEHOLDER = re.compile(r"\{(?:(?P<product>\d{1,3})(?:\.(?P<part>price|was))?|a(?P<article>\d)|total)\}")


@dataclass
class Evidence:
    """It follows the reply, since 'it' means the product last named."""

    offers: Mapping[int, Offer]
    shown: Sequence[Offer]
    articles: Sequence[Quote] = ()
    notes: str = ""
    """What the shop's own code has found: searches, counts, shipping methods."""
    said: str = ""
    """By the shopper, in this conversation."""
    cart: Mapping[str, Decimal] = field(default_factory=dict)
    """What each product in it comes to, by ref."""
    shipping: Sequence[ShippingMethod] = ()
    last_named: list[Offer] = field(default_factory=list)

    @property
    def total(self) -> Decimal:
        return sum((one.card.price for one in self.shown), Decimal(0))

    @property
    def limits(self) -> set[Decimal]:
        """The shopper's own figures."""
        return {Decimal(str(one)) for one in numbers_in(self.said)}

    @property
    def terms(self) -> str:
        """The shop's own word on shipping, returns and the like."""
        return " ; ".join([self.notes, *(f"{one.title}: {one.paragraph}" for one in self.articles)])

    def with_placeholders(self, text: str) -> str:
        """A product that the model has named outright is then checked like any other."""
        for number, offer in sorted(self.offers.items(), key=lambda pair: -len(pair[1].card.name)):
            if " " in offer.card.name:
                text = re.sub(rf"(?<!\w){re.escape(offer.card.name)}(?!\w)", f"{{{number}}}", text)
        return text

    def knows(self, found: re.Match[str]) -> bool:
        """Whether a placeholder stands for something. The methods below take only those that do."""
        if found["article"]:
            return 0 < int(found["article"]) <= len(self.articles)
        offer = self.offers.get(int(found["product"] or 0))
        return not found["product"] or bool(offer and (found["part"] != "was" or offer.card.compare_at_price))

    def amount(self, found: re.Match[str]) -> Decimal | None:
        """None for a name or a title."""
        if not found["product"]:
            return None if found["article"] else self.total
        card = self.offers[int(found["product"])].card
        return {"price": card.price, "was": card.compare_at_price}.get(found["part"])

    def named(self, text: str) -> list[tuple[int, Offer]]:
        """With the place of each name."""
        names = (one for one in PLACEHOLDER.finditer(text) if one["product"] and not one["part"])
        return [(one.start(), self.offers[int(one["product"])]) for one in names]

    def cited(self, text: str) -> list[Quote]:
        return [
            self.articles[int(one["article"]) - 1] for one in PLACEHOLDER.finditer(text) if one["article"]
        ]

    def filled(self, text: str) -> str:
        """The sentence as the shopper reads it. What it names is then the last named."""

        def value(found: re.Match[str]) -> str:
            if (amount := self.amount(found)) is not None:
                return money(amount)
            return self.cited(found[0])[0].title if found["article"] else self.named(found[0])[0][1].card.name

        self.last_named = [offer for _, offer in self.named(text)] or self.last_named
        return PLACEHOLDER.sub(value, text)
