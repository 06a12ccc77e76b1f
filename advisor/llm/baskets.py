"""What the goods that a sentence speaks of come to: alone, or in the cart as it is or would be."""

import re
from collections.abc import Iterable
from decimal import Decimal

from advisor.llm.evidence import Evidence
from advisor.llm.shelf import Offer
from catalog.text import singular, words

_CART = re.compile(r"\b(?:cart|basket|trolley|(?:your|the|this) (?:order|total|subtotal))\b")
_SWAP = re.compile(r"\b(?:instead|swap\w*|replac\w+|switch\w*|in place of|rather than|trad(?:e|ing))\b")
_ADD = re.compile(r"\b(?:add(?:ing|ed)?|too|as well|also|your?|cart|order|total)\b|(?:with|plus) (?:the )?\{")
_REMOVE = re.compile(
    r"\b(?:without|drop\w*|remov\w+|skip\w*|minus|(?:tak|leav)\w+ (?:\S+ ){0,2}out)\b(?! shipping| delivery)"
)
_ALONE = re.compile(r"\b(?:alone|on (?:its|their) own|by itself|each|either)\b")
_PRONOUN = re.compile(r"\b(?:it|they|them|th(?:is|at) (?:one|would))\b")
_ALL_SHOWN = re.compile(r"\b(?:(?:al)?together|both|all|these|set|outfit)\b")


def prices(offers: Iterable[Offer], *, former: bool = False) -> set[Decimal]:
    variants = (variant for offer in offers for variant in offer.product.variants)
    return {price for one in variants for price in (one.price, former and one.compare_at_price) if price}


class Baskets:
    """Where the words leave open which goods are meant, each reading counts."""

    def __init__(self, text: str, evidence: Evidence) -> None:
        self.text, self.evidence = text.lower(), evidence
        self.named = list({offer.card.ref: offer for _, offer in evidence.named(text)}.values())
        said = {singular(word) for word in words(text) if len(word) > 2}
        self.described = [one for one in evidence.offers.values() if _noun(one) in said]
        self.total = sum(evidence.cart.values(), Decimal(0))
        self.swaps = bool(evidence.cart and _SWAP.search(self.text))

    def changed(self) -> set[Decimal]:
        """The cart's total after the swap, removal or addition that the sentence supposes."""
        cart, text = self.evidence.cart, self.text
        spoken = [*self.named, *self.described]
        new = [one for one in spoken if one.card.ref not in cart]
        new = new or [one for one in self._referred() if one.card.ref not in cart]
        leaving = [cart[one.card.ref] for one in spoken if one.card.ref in cart]
        less = {self.total - line for line in leaving or cart.values()}
        coming = prices(new) | ({_sum(new)} if new else set())
        if not cart or _ALONE.search(text):
            return set()
        if self.swaps or (_REMOVE.search(text) and leaving and new):
            kept = {self.total - line for line in cart.values()}
            return {rest + price for rest in less for price in coming} or kept
        if _REMOVE.search(text):
            return less
        return {self.total + price for price in coming} if _ADD.search(text) else set()

    def meant(self) -> set[Decimal]:
        """What would be bought, if all that the sentence supposes were done."""
        evidence, text, changed = self.evidence, self.text, self.changed()
        if changed and (_CART.search(text) or _REMOVE.search(text)):
            return changed
        goods = self.named or self.described or ([] if _CART.search(text) else self._referred())
        found = changed | prices(goods)
        if (self.swaps or _ALONE.search(text)) and goods:
            return found
        if all(one.card.ref in evidence.cart for one in self.named) or _CART.search(text):
            found.add(self.total)
        if not self.named and _ALL_SHOWN.search(text):
            found.add(evidence.total)
        return {*found, _sum(goods)} - {Decimal(0)} or prices(evidence.last_named or evidence.shown)

    def _referred(self) -> list[Offer]:
        return self.evidence.last_named if _PRONOUN.search(self.text) and not self.named else []


def _noun(offer: Offer) -> str:
    """'spade', for the Border Spade."""
    return singular(next((word for word in reversed(words(offer.card.name)) if word.isalpha()), ""))


def _sum(offers: Iterable[Offer]) -> Decimal:
    return sum({one.card.ref: one.card.price for one in offers}.values(), Decimal(0))
