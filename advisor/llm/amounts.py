"""Checks each sum of money in a model's English sentence against the records."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache

from advisor.language.words.tokens import numbers_in
from advisor.llm.evidence import PLACEHOLDER, Evidence
from advisor.llm.shelf import Offer
from shop.store import money, store

SIGNS = "[$＄€£¥₹₽₩₺]"
_FILLED = "¤"
"""Stands before a figure that came from a placeholder."""
_FIGURE = r"\d+(?:,\d{3})*(?:\.\d+)?"
_HEDGE = r"(?:you |just |only |about )*"
# What stands right before or after an amount says what sort of amount it is.
_BEFORE_CEILING = re.compile(r"(?:under|below|within|inside|less than|up to|at most) (?:\w+ ){0,2}$")
_BEFORE_LIMIT = re.compile(
    r"\b(?:under|below|within|inside|over|above|beyond|past|than|up to|your|with|exceeds?"
    r"|(?:budget|limit) \w+) (?:the |that |a )?$"
)
_BEFORE_EXCESS = re.compile(r"\b(?:over|above|beyond|past|exceeds?|more than) (?:\w+ ){0,2}$")
_AFTER_LIMIT = re.compile(r" (?:budget|limit|ceiling|cap|mark|to spend|in all|total)\b")
_BEFORE_GAP = re.compile(rf"\b(?:sav\w+|leav\w+|extra|another|additional|by|differen\w+ (?:is|of)) {_HEDGE}$")
_AFTER_GAP = re.compile(
    r" (?:more|less|cheaper|dearer|pricier|extra|off|over|under|left|to spare|apart|differ)"
)
_RANGE = re.compile(r"\b(?:from|between|start\w*|range\w*|cheapest|least expensive|than|against|other)\b")
_SUM = re.compile(
    r"\b(?:(?:al)?together|total|in all|both|comes? to|combined|cart|would be|for (?:all|the|two))\b"
)
_CHARGE = re.compile(
    r"\b(?:ship\w*|deliver\w*|postage|express|return\w*|wrap\w*|fee|orders?|label|gift cards?)\b"
)
_DENIED = re.compile(r"\b(?:no|not|nothing|none|neither|if)\b|n't")


@cache
def _patterns(currency: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For a sign or a word of money, and for an amount. A figure that something 'costs' is one too."""
    sign = rf"{_FILLED}|{SIGNS}|(?<!in )\b(?:dollars?|euros?|bucks|quid|cents?|usd|eur|gbp|{currency})\b"
    priced = rf"\b(?:costs?|priced? (?:is|at|of)|pay|yours for) {_HEDGE}"
    priced += rf"|\b(?:is|at|for|now) (?:just |only )(?={_FIGURE}(?:[,;!]|\.$| today))"
    amount = rf"(?:{sign}) ?({_FIGURE})(\w*)|({_FIGURE}) ?(?:{sign})|(?:{priced})({_FIGURE})\b(?! ?%)"
    return re.compile(sign, re.IGNORECASE), re.compile(amount, re.IGNORECASE)


def amount_pattern() -> re.Pattern[str]:
    return _patterns(store().currency)[1]


def _amounts(text: str) -> Iterator[tuple[re.Match[str], Decimal]]:
    for found in amount_pattern().finditer(text):
        figure = Decimal((found[1] or found[3] or found[4]).replace(",", ""))
        yield found, Decimal(-1) if found[2] else figure  # "$80k" is another amount


def _prices(offers: Iterable[Offer]) -> set[Decimal]:
    variants = (variant for offer in offers for variant in offer.product.variants)
    return {price for one in variants for price in (one.price, one.compare_at_price) if price is not None}


class Priced:
    """A sentence with a figure in place of each placeholder for an amount."""

    def __init__(self, text: str, evidence: Evidence) -> None:
        def figure(found: re.Match[str]) -> str:
            amount = evidence.amount(found)
            return found[0] if amount is None else f"{_FILLED}{amount}"

        self.text, self.evidence = PLACEHOLDER.sub(figure, text).lower(), evidence
        self.names, self.amounts = evidence.named(self.text), list(_amounts(self.text))
        self.named = [offer for _, offer in self.names]

    def fault(self) -> str:
        """Each amount is the price of the product that it stands by, or a limit, gap, sum or charge."""
        evidence, sign = self.evidence, _patterns(store().currency)[0]
        if not set(re.findall(SIGNS, self.text)) <= {*money(0), *evidence.notes, *evidence.said}:
            return "an amount in another currency"
        if sign.search(amount_pattern().sub("", self.text)):
            return "an amount in words"
        known = all(self._is_own(place) or self._is_derived(*one) for place, one in enumerate(self.amounts))
        return "" if known else "an amount that is not among the facts"

    def swaps_prices(self) -> bool:
        """Whether the price of one product that it names stands by another. It needs no English."""
        prices = _prices(self.named)
        return any(amount in prices and not self._is_own(at) for at, (_, amount) in enumerate(self.amounts))

    def _is_own(self, place: int) -> bool:
        (found, amount), evidence = self.amounts[place], self.evidence
        earlier = [offer for start, offer in self.names if start < found.start()]
        owners = earlier[-1:] or self.named[:1] or evidence.last_named or evidence.shown
        respectively = self.named[place : place + 1] if len(self.named) == len(self.amounts) else []
        return amount in _prices([*owners, *respectively])

    def _is_derived(self, found: re.Match[str], amount: Decimal) -> bool:
        evidence, lead, trail = self.evidence, self.text[: found.start()], self.text[found.end() :]
        charges = {own for _, own in _amounts(evidence.terms)}
        limits = {Decimal(str(one)) for one in numbers_in(evidence.said)}
        limits |= {own for _, own in _amounts(evidence.notes)}
        prices = _prices(evidence.offers.values())
        ceiling = _BEFORE_CEILING.search(lead)
        limit = amount in limits and (_BEFORE_LIMIT.search(lead) or _AFTER_LIMIT.match(trail))
        if (
            self.named
            and (ceiling or limit)
            and not (_BEFORE_EXCESS.search(lead) or _DENIED.search(self.text))
        ):
            return min(_prices(self.named)) <= amount
        if limit or (ceiling and evidence.shown and all(one.card.price <= amount for one in evidence.shown)):
            return True
        if (_BEFORE_GAP.search(lead) or _AFTER_GAP.match(trail)) and self._is_gap(amount, limits):
            return True
        return (
            self._is_sum(amount, limits)
            or (
                amount in charges
                and bool(_CHARGE.search(lead.rpartition("}")[2] if self.named else self.text))
            )
            or (amount in prices and not self.named and bool(_RANGE.search(self.text)))
        )

    def _is_gap(self, amount: Decimal, limits: set[Decimal]) -> bool:
        evidence = self.evidence
        sides = {evidence.total, *_prices([*self.named, *evidence.last_named, *evidence.shown])}
        return any(
            abs(one - other) == amount
            for one in sides
            for other in limits | _prices(evidence.offers.values())
        )

    def _is_sum(self, amount: Decimal, counts: set[Decimal]) -> bool:
        """Of the cards, of those named, of several of one, or of the cart with or without a line."""
        evidence, lines = self.evidence, list(self.evidence.cart.values())
        if amount == evidence.total > 0 and len(self.named) != 1:
            return True
        sums = {evidence.total, sum(one.card.price for one in self.named), sum(lines), *lines}
        sums |= {sum(lines) - one for one in lines}
        sums |= {
            price * count
            for price in _prices(self.named or evidence.last_named)
            for count in counts
            if count > 1
        }
        return amount > 0 and amount in sums and bool(_SUM.search(self.text))
