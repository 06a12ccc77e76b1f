"""Checks each sum of money in a model's English sentence against the records."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import product

from advisor.language.words.tokens import numbers_in
from advisor.llm.baskets import Baskets, prices
from advisor.llm.charges import SHIPPING, Charges
from advisor.llm.evidence import PLACEHOLDER, Evidence
from advisor.llm.shelf import Offer
from shop.store import SYMBOLS, store

SIGNS = "[$＄€£¥₹₽₩₺]"
_FILLED = "¤"
"""Stands before a figure that came from a placeholder."""
_WORDS = "dollars?|euros?|bucks|quid|cents?"
_NAMES = {"$": ("dollar", "buck"), "€": ("euro",), "£": ("quid",)}
_SPELT = re.compile(rf"(?i)(\w+) (?:{_WORDS})\b")
_FIGURE = r"\d+(?:,\d{3})*(?:\.\d+)?"
_HEDGE = r"(?:you |just |only |about )*"
# What stands right before or after an amount says what sort of amount it is.
_BEFORE_CEILING = re.compile(r"(?:under|below|within|inside|less than|up to|at most) (?:\w+ ){0,2}$")
_BEFORE_LIMIT = re.compile(
    r"\b(?:under|below|within|inside|over|above|beyond|past|than|up to|your|with|exceeds?"
    r"|(?:budget|limit) \w+) (?:the |that |a )?$"
)
_BEFORE_EXCESS = re.compile(
    r"(?:\b(?:over|above|beyond|past|exceeds?|more than|no|not|nothing|none|if)|n't) (?:[\w']+ ){0,4}$"
)
_BEFORE_FORMER = re.compile(
    r"\b(?:was|were|from|instead of|than|of|usual\w*|normal\w*|\w+ly) (?:\w+ ){0,2}\(?$"
)
_BEFORE_RIVAL = re.compile(r"\b(?:than|unlike|like|as) (?:the )?$")
_EACH = re.compile(r"(?i)\b(?:each|both|all|apiece|these|every\w*)\b")
_AFTER_LIMIT = re.compile(
    r" (?:budget|limit|ceiling|cap|mark|to spend|in all|total|(?:still )?(?:gets|buys|covers))\b"
)
_BEFORE_GAP = re.compile(rf"\b(?:sav\w+|leav\w+|extra|another|additional|by|differen\w+ (?:is|of)) {_HEDGE}$")
_AFTER_GAP = re.compile(
    r" (?:more|less|cheaper|dearer|pricier|extra|over|under|left|to spare|apart|between|differ"
    r"|short|shy|away)"
)
_RANGE = re.compile(r"\b(?:from|between|start\w*|range\w*|cheapest|least expensive|than|against|other)\b")
_SUM = re.compile(
    r"\b(?:(?:al)?together|total|in all|both|comes? to|combined|cart|would be|pay(?:ing)?"
    r"|for (?:all|the|two))\b"
)
_TOGETHER = re.compile(r"\b(?:(?:al)?together|total|in all|combined|comes? to)\b")
_BEFORE_TOTAL = re.compile(
    rf"(?:\b(?:to|at|be|is|of|mak\w+(?: it| that)?|pay\w*|totals?|reach\w*|leaves?)|'s) {_HEDGE}$"
)
_BEFORE_OWN = re.compile(rf"\}} (?:is|are|costs?) {_HEDGE}$")
_AFTER_RIVALRY = re.compile(r" (?:(less|cheaper)|more|dearer|pricier)(?: \w+)? than (?:the )?\{(\d+)\}")
_CHARGE = re.compile(
    r"\b(?:ship\w*|deliver\w*|postage|express|return\w*|wrap\w*|fee|orders?|label|gift cards?)\b"
)


@cache
def _pattern(currency: str) -> re.Pattern[str]:
    codes = rf"(?-i:{'|'.join([currency, *SYMBOLS])}|CAD|AUD|CHF)"
    sign = rf"{_FILLED}|{SIGNS}|\b(?:{_WORDS}|{codes})\b"
    priced = rf"\b(?:costs?|priced? (?:is|at|of(?: \S+ is)?)|pay|(?:yours|sells?|retails?) for) {_HEDGE}"
    priced += rf"|\b(?:is|at|for|now) (?:just |only )(?={_FIGURE}(?:[,;!]|\.$| today))"
    led = rf"(?:{_FILLED}|{SIGNS}|{codes}) ?({_FIGURE})(\w*)"
    return re.compile(
        rf"(?i){led}|({_FIGURE}) ?(?:{sign})|(?:{priced})({_FIGURE})\b(?! ?(?:%|{sign}|[.,]\d))"
    )


def amount_pattern() -> re.Pattern[str]:
    """A figure with a sign or a word of money, or one that something 'costs'."""
    return _pattern(store().currency)


def _amounts(text: str) -> Iterator[tuple[re.Match[str], Decimal]]:
    for found in amount_pattern().finditer(text):
        figure = Decimal((found[1] or found[3] or found[4]).replace(",", ""))
        yield found, Decimal(-1) if found[2] else figure  # "$80k" is another amount


def _is_foreign(found: re.Match[str]) -> bool:
    """Whether it is in another currency than the store's."""
    currency, unit = store().currency, re.sub(r"[\d.,\s]", "", found[0])
    own = (_FILLED, currency, SYMBOLS.get(currency, "")[-1:], *_NAMES.get(SYMBOLS.get(currency, "")[-1:], ()))
    return not found[4] and unit not in own and unit.lower().removesuffix("s") not in own


class Priced:
    """A sentence with a figure in place of each placeholder for an amount."""

    def __init__(self, text: str, evidence: Evidence) -> None:
        def figure(found: re.Match[str]) -> str:
            amount = evidence.amount(found)
            return found[0] if amount is None else f"{_FILLED}{amount}"

        self.text, self.evidence = PLACEHOLDER.sub(figure, text), evidence
        self.names, self.amounts = evidence.named(self.text), list(_amounts(self.text))
        self.named = [offer for _, offer in self.names]
        self.limits = evidence.limits | {own for _, own in _amounts(evidence.notes)}
        self.baskets, self.charges = Baskets(self.text, evidence), Charges(self.text, self.amounts, evidence)

    def fault(self) -> str:
        """Each amount is the price of the product that it stands by, or a limit, gap, sum or charge."""
        if any(numbers_in(word) for word in _SPELT.findall(amount_pattern().sub("", self.text))):
            return "an amount in words"
        known = all(map(self._is_known, range(len(self.amounts))))
        if not known:
            return "an amount that is not among the facts"
        return "free shipping that the methods don't give" if self.charges.promises_too_much() else ""

    def misprices(self) -> bool:
        """Whether a named product's price stands by another, or in another currency. It needs no English."""
        own = prices(self.named, former=True)
        return any(
            amount in own and (_is_foreign(found) or amount not in prices(self._owners(place), former=True))
            for place, (found, amount) in enumerate(self.amounts)
        )

    def _owners(self, place: int) -> list[Offer]:
        """The products that an amount may be said of."""
        earlier = [(start, offer) for start, offer in self.names if start < self.amounts[place][0].start()]
        compared = earlier and _BEFORE_RIVAL.search(self.text[: earlier[-1][0]])
        owners = [offer for _, offer in earlier[-2 if compared else -1 :]] or self.named[:1]
        respectively = self.named[place : place + 1] if len(self.named) == len(self.amounts) else []
        return [*owners, *respectively] or self.evidence.last_named or list(self.evidence.shown)

    def _named_in(self, lead: str) -> list[Offer]:
        return [offer for start, offer in self.names if start < len(lead)]

    def _is_known(self, place: int) -> bool:
        found, amount = self.amounts[place]
        lead, trail = self.text[: found.start()].lower(), self.text[found.end() :].lower()
        own = bool(_BEFORE_OWN.search(lead)) and len(self.named) == 1
        limit = amount in self.limits and bool(_BEFORE_LIMIT.search(lead) or _AFTER_LIMIT.match(trail))
        limit &= not own
        if _is_foreign(found):
            return limit
        gap = bool(_BEFORE_GAP.search(lead) or _AFTER_GAP.match(trail))
        shipping = self.charges.verdict(found, amount, gap=gap)
        if shipping is not None and not (limit and amount in self.evidence.limits):
            return shipping or self._is_surcharge(amount)
        if limit or _BEFORE_CEILING.search(lead):
            return shipping or self._is_kept(amount, lead, limit=limit)
        return self._is_of_goods(place, lead, trail, own=own)

    def _is_surcharge(self, amount: Decimal) -> bool:
        """One that an article gives for shipping, and that no method has."""
        told = (one for quote in self.evidence.articles for one in re.split(r"[.;] ", quote.paragraph))
        named = {own for one in told if SHIPPING.search(one) for _, own in _amounts(one)}
        return amount in named - self.charges.figures

    def _is_of_goods(self, place: int, lead: str, trail: str, *, own: bool) -> bool:
        found, amount = self.amounts[place]
        former = bool(_BEFORE_FORMER.search(lead))
        if not own and _BEFORE_TOTAL.search(lead) and amount in self.baskets.changed():
            return True
        if len(self.amounts) == 1 and len(self.named) > 1 and _TOGETHER.search(lead + trail):
            return self._is_sum(amount) or self._is_gap(amount, lead, trail)
        if len(self.amounts) == 1 and len(self.named) > 1 and _EACH.search(self.text):
            return all(amount in prices([one]) for one in self.named) or self._is_sum(amount)
        if amount in prices(self._owners(place), former=former) and not trail.startswith(" off"):
            return True
        charged = _CHARGE.search(lead.rpartition("}")[2] if self.named else f"{lead} {trail}")
        charged = None if self.charges.covers(found, amount) else charged
        ranged = not self.named and (_RANGE.search(f"{lead} {trail}") or lead.endswith("the "))
        of_cart = "}" not in lead and (former or not self.named) and not lead.startswith("it")
        return (
            self._is_gap(amount, lead, trail)
            or (not own and self._is_sum(amount))
            or (own and self._is_multiple(amount))
            or (of_cart and amount in self._cart_sums())
            or bool(charged and amount in {own for _, own in _amounts(self.evidence.terms)})
            or bool(ranged and amount in prices(self.evidence.offers.values()))
        )

    def _is_kept(self, amount: Decimal, lead: str, *, limit: bool) -> bool:
        """Whether what it speaks of costs no more than this, where it says so."""
        evidence, text = self.evidence, self.text.lower()
        meant = self.named or (
            evidence.shown
            if _EACH.search(text) or _TOGETHER.search(text)
            else evidence.last_named * text.startswith("it")
        )
        if not meant or _BEFORE_EXCESS.search(lead):
            return limit or all(
                one.card.price <= amount for one in evidence.shown or evidence.offers.values()
            )
        spoken = self._named_in(lead) or self.named[:1] or meant
        least = [min(prices([one]), default=Decimal(0)) for one in spoken]
        return (sum(least) if _TOGETHER.search(text) else max(least)) <= amount

    def _is_gap(self, amount: Decimal, lead: str, trail: str) -> bool:
        evidence = self.evidence
        offers = [*self.named, *evidence.last_named, *evidence.shown]
        if trail.startswith(" off"):
            return any(one.card.compare_at_price == one.card.price + amount for one in self.named or offers)
        if (rivalry := _AFTER_RIVALRY.match(trail)) is not None:
            spoken = self._named_in(lead) or evidence.last_named
            step, rival = -amount if rivalry[1] else amount, evidence.offers[int(rivalry[2])]
            return any(price - step in prices([rival]) for price in prices(spoken or offers))
        others = self.limits | prices(evidence.offers.values(), former=True)
        gaps = {abs(one - other) for one in (evidence.total, *prices(offers)) for other in others}
        return amount in gaps and bool(_BEFORE_GAP.search(lead) or _AFTER_GAP.match(trail))

    def _is_sum(self, amount: Decimal) -> bool:
        """Of the cards, of those named, of two that are spoken of, of several of one, or of the cart."""
        evidence = self.evidence
        if amount == evidence.total > 0 and len(self.named) != 1:
            return True
        sums = {evidence.total, *self._cart_sums()}
        if not self.baskets.swaps:
            sums.add(sum((one.card.price for one in self.named), Decimal(0)))
        if not self.named:
            pairs = product(evidence.last_named, evidence.offers.values())
            sums |= {one.card.price + other.card.price for one, other in pairs}
        others = sum(evidence.cart.values()) - sum(evidence.cart.get(one.card.ref, 0) for one in self.named)
        summed = amount > 0 and amount in sums and bool(_SUM.search(self.text.lower()))
        return summed or self._is_multiple(amount) or self._is_multiple(amount - others)

    def _cart_sums(self) -> set[Decimal]:
        """Its total, each line's, and the total without each line."""
        lines = self.evidence.cart.values()
        total = sum(lines, Decimal(0))
        return {total, *lines, *(total - one for one in lines)} - {Decimal(0)}

    def _is_multiple(self, amount: Decimal) -> bool:
        own = prices(self.named or self.evidence.last_named)
        multiples = {price * count for price in own for count in self.limits if count > 1}
        return amount in multiples and bool(_SUM.search(self.text.lower()))
