"""Checks what a model's English sentence says of shipping against the methods that checkout goes by."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from advisor.llm.baskets import Baskets, prices
from advisor.llm.evidence import Evidence
from catalog.text import words
from shop.checkout import countries
from shop.checkout.shipping import cost
from shop.models import ShippingMethod

Amount = tuple[re.Match[str], Decimal]

_NOUN = r"shipping|delivery|postage"
SHIPPING = re.compile(rf"(?i)\b(?:{_NOUN}|ships?|shipped|deliver(?:s|ed)?)\b")
_OTHER_SERVICE = re.compile(r"\b(?:return|exchange|wrap|label)\w*")
_BREAK = re.compile(
    r"(?i)[,;:)–—](?!\d)|\((?![a-z ]{1,20}\))|"
    r"\b(?:and|or(?! more| over| above)|but|while|whereas|so|plus|since|as|which|because)\b"
)
_LINK = r"with|without|and|or|but|plus|if|when|after|before|\w+cluding|counting|apart|except|is|of|from"
_WORD = rf"(?:(?!(?:{_LINK})\b)[\w-]+ )"

_ORIGIN = re.compile(r"\b(?:made|designed|crafted|grown|woven|imported|comes? from)\b")
_OUTSIDE = re.compile(r"\b(?:outside|beyond|except|other than)\b")
_EUROPE = re.compile(r"\bEU\b|\bEurope")
_ELSEWHERE = re.compile(r"\b(?:abroad|overseas|elsewhere|\w+where else|other countries|international\w*)\b")
_OTHER_WAY = re.compile(r"\b(?:fast\w*|quick\w*|sooner|slow\w*|hurry|rush|days?)\b")

_FREE = re.compile(
    r"(?:\bfor |(?<![\w-]))(?:free(?![\w-])|costs? nothing|no (?:extra )?charge|(?<=is )on us\b)"
)
_CONDITION = (
    r"from|over|above|(?:start|begin|kick)\w*(?: in)? (?:at|from)|reach\w*|hits?|spend\w*|orders? of|past"
)
_ON_CONDITION = re.compile(
    rf"[^,;{{]*?\b(?:(?:{_CONDITION}|at|needs?|takes|requires?|is) (?:\w+ ){{0,2}}\W\d|threshold|minimum)"
)
_SUPPOSING = re.compile(
    r"\b(?:orders|anything|spend\w*|reach\w*|hit|once|larger|bigger|a (?:little|bit) more|something)\b"
)
_WITHHELD = re.compile(
    r"(?:\b(?:not|no|never|miss\w*|los[et]\w*|short|shy|away|below|under|towards?|close to|threshold|minimum)"
    r"\b|n't)"
)
_BEFORE_THRESHOLD = re.compile(rf"\b(?:{_CONDITION}|under|below|at|of|to|than|least|the|is|needs?) $")
_ONLY_THRESHOLD = re.compile(rf"\bfree\b[^{{\d]*\b(?<!down )(?:{_CONDITION}) $|\bfree at $")
_AFTER_THRESHOLD = re.compile(
    r" (?:or (?:more|over|above)|and (?:up|over)|(?:\S+ ){0,2}(?:threshold|minimum))"
)
_SIDE = re.compile(
    r"(?:\b(?:is|are|it's|you're|that's)) (?:\w+ )?(?:(over|above|past)|under|below) (?:the )?$"
)
_OWN_PRICE = re.compile(r"\}.*\b(?:is|are|costs?|at|for) (?:\w+ )?$|^\W*at $")
_NO_GOODS = re.compile(r"\W*(?:(?:it|that)(?:'s| is| would be| costs) |.*\bpay )?")
_PAYING = re.compile(r"\b(?:pay\w*|otherwise|adds?|charge\w*|fee)\b")
_RESULT = re.compile(r"\W*(?:that |this |it )?(?:mak(?:ing|es)|bring(?:ing|s)|tak(?:ing|es)|for a total)\b")
_SO_TOTAL = re.compile(r"\bso (?:your|the) total [a-z' ]+$")
_IN_ALL = re.compile(r" (?:in all|in total|all in|altogether|total)\b")
_APART = re.compile(rf",? \(?(?:before|without|plus|excluding|not counting) (?:\S+ ){{0,3}}(?:{_NOUN})")


@dataclass(frozen=True)
class _Clause:
    start: int
    end: int
    methods: Sequence[ShippingMethod]
    """Those that it may speak of, by its own words or by those of the clauses before it."""
    names_them: bool
    """Whether its own words give a method or a destination."""
    cued: bool
    """Whether the sentence has come to shipping by its end."""


class Charges:
    """`text` has a figure in place of each placeholder for an amount, and `amounts` are all of its own."""

    def __init__(self, text: str, amounts: Sequence[Amount], evidence: Evidence) -> None:
        self.text, self.amounts, self.evidence = text, amounts, evidence
        self.low = re.sub("[A-Z]+", lambda found: found[0].lower(), text)  # str.lower may change its length
        self.methods = evidence.shipping
        self.figures = {figure for one in self.methods for figure in (one.price, one.free_above)}
        own = (re.escape(word) for method in self.methods for word in _own_words(method))
        # A method's name stands for shipping only with no other noun after it: not in 'a standard handle'.
        alone = rf"(?! (?!(?:{_LINK}|to|in|within|would|costs?|so|free)\b)[a-z])"
        self.way = rf"\b(?:(?:{_NOUN})\b|(?:{'|'.join(own) or '(?!)'})\b{alone})"
        self.including = rf"\b(?:with|including|after|counting|by) {_WORD}{{0,3}}?{self.way}"

    def verdict(self, found: re.Match[str], amount: Decimal, *, gap: bool) -> bool | None:
        """Whether it is a true charge, threshold, or sum with shipping. None where it may be something else.

        `gap`: the words around it make it a difference.
        """
        clause = self._clause_at(found.start())
        if not self._bears_on(clause):
            return None
        lead, trail = self.low[clause.start : found.start()], self.low[found.end() :]
        if self._stands_as_charge(lead, trail):
            return amount in {one.price for one in clause.methods}
        if amount in {one.free_above for one in clause.methods} and (
            _BEFORE_THRESHOLD.search(lead) or _AFTER_THRESHOLD.match(trail)
        ):
            return self._is_on_its_side(found, amount, lead)
        if gap and (apart := self._gap(found, amount, trail)) is not None:
            return apart
        if _ONLY_THRESHOLD.search(self.low[: found.start()]) or (
            self._free and _AFTER_THRESHOLD.match(trail)
        ):
            return False
        return None if gap else self._sum_or_charge(found, amount, clause)

    def covers(self, found: re.Match[str], amount: Decimal) -> bool:
        """Whether the methods alone decide on it, so that its being in an article is no evidence."""
        return amount in self.figures and self._bears_on(self._clause_at(found.start()))

    def promises_too_much(self) -> bool:
        """Whether it says that shipping is free by a method that never is, or below the threshold."""
        return bool(self.methods) and not all(map(self._is_free, self._free))

    def without_free_services(self) -> str:
        """The sentence less each 'free' that is said of shipping or another service, and not of goods."""
        own = {one.start() for one in self._free}
        service = re.compile(rf"{_OTHER_SERVICE.pattern} (?:\S+ ){{0,2}}$")

        def blanked(found: re.Match[str]) -> str:
            after = re.match(rf" {_WORD}?{_OTHER_SERVICE.pattern}", self.low[found.end() :])
            served = found[0].startswith("for") and (after or service.search(self.low[: found.start()]))
            return "so" if served or found.start() in own else found[0]

        return _FREE.sub(blanked, self.low)

    @cached_property
    def _clauses(self) -> list[_Clause]:
        ends = [*(one.span() for one in _BREAK.finditer(self.text)), (len(self.text), 0)]
        clauses: list[_Clause] = []
        there = ways = self.methods
        start, priced, cued = 0, False, False
        for end, following in ends:
            own = self.low[start:end]
            place, named = self._serving(self.text[start:end]), self._called(own)
            afresh = priced and SHIPPING.search(own) and not re.search(self.including, own)
            if place is not None or _ELSEWHERE.search(own):
                there = self.methods if place is None else place
            if named or afresh or (priced and (place is not None or _OTHER_WAY.search(own))):
                ways, priced = named or self.methods, False
            names_them = bool(named) or place is not None
            cued |= names_them or bool(SHIPPING.search(own) or _ELSEWHERE.search(own))
            clauses.append(
                _Clause(start, end, [one for one in there if one in ways] or there, names_them, cued)
            )
            priced |= any(start <= found.start() < end for found, _ in self.amounts) or "free" in own
            start = following
        return clauses

    def _serving(self, clause: str) -> Sequence[ShippingMethod] | None:
        """None where it names no destination."""
        names = re.findall(r"\b[A-Z]\w*", clause)  # a jersey is no country
        code = "DE" if _EUROPE.search(clause) else names and countries.named_in(f"to {' '.join(names)}")
        if not code or _ORIGIN.search(clause.lower()):
            return None
        if _OUTSIDE.search(clause.lower()):
            return [one for one in self.methods if countries.codes_in(one.countries) != [code]]
        return [one for one in self.methods if one.serves(code)]

    def _called(self, clause: str) -> list[ShippingMethod]:
        """Those that it names, but not as a rival: 'more than standard'."""
        said = {word.removesuffix("ly") for word in words(clause.partition(" than ")[0])}
        shared = [len(said & {word.removesuffix("ly") for word in _own_words(one)}) for one in self.methods]
        return [one for one, count in zip(self.methods, shared, strict=True) if 0 < count == max(shared)]

    def _bears_on(self, clause: _Clause) -> bool:
        return bool(self.methods) and self._clauses[-1].cued and not _OTHER_SERVICE.search(self._own(clause))

    def _clause_at(self, place: int) -> _Clause:
        return next(one for one in self._clauses if place <= one.end)

    def _own(self, clause: _Clause) -> str:
        return self.low[clause.start : clause.end]

    def _stands_as_charge(self, lead: str, trail: str) -> bool:
        """As in 'shipping to Canada is $20' and '$6 for postage'."""
        subject = re.search(
            rf"\b(?:{_NOUN})(?: (?:to|within|in|on|for|outside|charge|fee|cost|would|will)\b[^\d]*?|"
            r" on \{\d+\})? (?:is|costs?|adds?|be) (?:a flat |just |only |still )?$",
            lead,
        )
        total = re.search(rf"{self.including}|\b(?:before|without|excluding|free)\b", lead)
        follows = re.match(
            rf" (?:for |in |of )?(?!free|more|extra){_WORD}?(?:{_NOUN})\b(?! threshold| minimum)", trail
        )
        return bool((subject and not total) or follows)

    def _sum_or_charge(self, found: re.Match[str], amount: Decimal, clause: _Clause) -> bool | None:
        lead, trail = self.low[clause.start : found.start()], self.low[found.end() :]
        stated = [one for one in self.methods if any(own == one.price for _, own in self._before(found))]
        methods = [one for one in clause.methods if clause.names_them or one in stated] or clause.methods
        is_sum = amount in set(self._sums(found, methods))
        is_charge = amount in {one.price for one in clause.methods}
        included = rf"{self.including}(?! (?:\w+ )?(?:at|of|extra|on top)\b)"
        if re.match(rf"(?:{_IN_ALL.pattern})?,? (?:{included}|delivered|shipped)", trail):
            return is_sum or (is_charge and bool(_NO_GOODS.fullmatch(lead) or SHIPPING.search(lead)))
        if _APART.match(trail):
            return None
        opened = re.search(
            rf"(?:^|[,;] ){self.including}[^\d]*(?:is|'s|be|to|pay) $", self.low[: found.start()]
        )
        follows = _RESULT.match(lead) or _IN_ALL.match(trail) or _SO_TOTAL.search(self.low[: found.start()])
        if opened or (stated and follows):
            return is_sum or (is_charge and bool(SHIPPING.search(lead)))
        if _OWN_PRICE.search(lead) and not SHIPPING.search(lead):
            return None
        near = clause.names_them or SHIPPING.search(self._own(clause)) or _PAYING.search(lead)
        is_charge &= bool(near) or "}" not in self.low[: found.start()]
        return (clause.cued and (is_sum or is_charge)) or None

    def _before(self, found: re.Match[str]) -> list[Amount]:
        return [one for one in self.amounts if one[0].start() < found.start()]

    def _goods(self, found: re.Match[str]) -> set[Decimal]:
        """Those spoken of by the end of its clause, or else in the rest of the sentence."""
        so_far = self.text[: self._clause_at(found.start()).end]
        return Baskets(so_far if self.evidence.named(so_far) else self.text, self.evidence).meant()

    def _sums(self, found: re.Match[str], methods: Sequence[ShippingMethod]) -> Iterator[Decimal]:
        """An earlier amount has been checked itself, so it may be what the goods come to."""
        earlier = {amount for _, amount in self._before(found)} - self.figures - self.evidence.limits
        told = {amount for amount in earlier if amount not in prices(self.evidence.offers.values())}
        for goods in self._goods(found) | (
            told if len(earlier) == 1 and not self._is_shipped(found) else set()
        ):
            yield from (goods + cost(one, goods) for one in methods)

    def _is_shipped(self, found: re.Match[str]) -> bool:
        """Whether the clauses before it have come to shipping, so that their amount may include it."""
        return any(self._clause_at(one.start()).cued for one, _ in self._before(found)[:1])

    def _gap(self, found: re.Match[str], amount: Decimal, trail: str) -> bool | None:
        """To the threshold, between two methods, or between a sum with shipping and the shopper's limit."""
        methods = self._clause_at(found.start()).methods
        thresholds = {one.free_above for one in self.methods if one.free_above}
        if amount in {abs(one - goods) for one in thresholds for goods in self._goods(found)}:
            return True
        if self._free and not re.match(r" (?:\w+ than|off|less|cheaper|\w+ your budget)", trail):
            return amount in {one.price for one in methods}  # what free shipping saves
        limits = self.evidence.limits
        gaps = {abs(one.price - other.price) for one in methods for other in self.methods}
        gaps |= {one.price for one in methods}
        gaps |= {abs(limit - total) for limit in limits for total in self._sums(found, methods)}
        return amount in gaps or None

    def _is_on_its_side(self, found: re.Match[str], threshold: Decimal, lead: str) -> bool:
        """For goods that are said to be over or under it."""
        side = _SIDE.search(lead)
        if side is None or re.search(r"\b(?:if|when|once|free|not|that (?:is|are))\b", lead):
            return True
        return any((goods >= threshold) == bool(side[1]) for goods in self._goods(found))

    @cached_property
    def _free(self) -> list[re.Match[str]]:
        return [one for one in _FREE.finditer(self.low) if self._is_of_shipping(one)]

    def _is_of_shipping(self, free: re.Match[str]) -> bool:
        clause = self._clause_at(free.start())
        lead, trail = self.low[clause.start : free.start()], self.low[free.end() :]
        if _OTHER_SERVICE.search(lead) or re.match(
            rf" {_WORD}?{_OTHER_SERVICE.pattern}| (?:to|of(?! charge))\b", trail
        ):
            return False
        if re.match(rf"(?: for)? {_WORD}{{0,3}}(?:{_NOUN})\b", trail):
            return True
        if cues := [*re.finditer(rf"{SHIPPING.pattern.removeprefix('(?i)')}|{self.way}", lead)]:
            rest = lead[cues[-1].end() :]
            goods = re.search(
                r"(?<!\bon )(?<!\bfor )(?:\{\d+\}|\b(?:it|they|everything)\b)(?:'s| is| are)", rest
            )
            return not (goods or re.search(r"\b(?:gets?|have|with|an?)\b", rest))
        bare = re.fullmatch(r"\W*(?:(?:it|that)(?:'s| is) |is |becomes )?(?:\w+ly |then )?", lead)
        unmistaken = "}" not in self.low[: free.start()] or "it" not in lead or _ON_CONDITION.match(trail)
        return bool(clause.cued and bare and unmistaken)

    def _is_free(self, free: re.Match[str]) -> bool:
        clause = self._clause_at(free.start())
        lead, trail = self.low[clause.start : free.start()], self.low[free.end() :]
        if _WITHHELD.search(lead):
            return True
        methods = [one for one in clause.methods if one.free_above is not None or not one.price]
        topped_up = re.search(r"(?:another|extra|further) \W\d|\d (?:more|short|away)", self.low)
        supposed = topped_up or _SUPPOSING.search(self.low[: clause.end]) or _ON_CONDITION.match(trail)
        if supposed and (topped_up or not re.search(r"\bqualifies\b", lead)):
            return bool(methods)
        return any(not cost(one, goods) for one in methods for goods in self._goods(free) or [Decimal(0)])


def is_destination(name: str) -> bool:
    """Whether it is a country's whole name, or the EU's."""
    code, said = countries.named_in(f"to {name}"), words(name)
    own = words(countries.name_of(code))
    return name in ("EU", "European Union") or bool(code and (len(said) == 1 or set(said) <= set(own)))


def _own_words(method: ShippingMethod) -> list[str]:
    """Those of its name that say which it is."""
    return [
        word for word in words(method.name) if len(word) > 2 and not SHIPPING.match(word) and word != "free"
    ]
