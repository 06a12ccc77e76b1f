"""Checks a model's sentence against the turn's records before a shopper sees it, and fills its placeholders.

A sentence in another language comes with its English, and the two must hold the same placeholders, figures
and sensitive subjects. The claims are then checked in the English.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property
from itertools import combinations
from pathlib import Path
from typing import Any

import yaml

from advisor.language.knowledge import knowledge, squash
from advisor.language.lexicon import lexicon
from advisor.language.options import has_color
from advisor.language.words import english
from advisor.language.words.tokens import numbers_in
from advisor.llm.shelf import Offer
from catalog.text import singular, words
from shop.articles import Quote
from shop.store import money, store

LONGEST_SENTENCE, LONGEST_SUGGESTION = 500, 50
FEW = 3
"""A count up to this needs no source: 'the lighter of the two'."""

_PLACEHOLDER = re.compile(r"\{(?:(?P<product>\d{1,3})(?:\.(?P<part>price|was))?|a(?P<article>\d)|total)\}")
_NOT_PROSE = re.compile(
    r"[<>\[\]{}`*_@|\\]|://|www\.|\w\.[a-z]{2,}\b|(?<![\w.])/\w|\bdot com\b", re.IGNORECASE
)
_FIGURE = r"\d+(?:,\d{3})*(?:\.\d+)?"
_SIGNS = "[$＄€£¥₹₽₩₺]"
_PRICED = "¤"
"""Stands before a figure that came from a placeholder."""
_UPPER = re.compile(r"(?:under|below|within|inside|less than|up to|at most|no more than) (?:\w+ ){0,3}$")
_LIMIT = re.compile(
    r"\b(?:under|below|within|inside|over|above|beyond|past|than|up to|your|with|exceeds?"
    r"|(?:budget|limit) \w+) (?:\w+ )?¤|¤ (?:budget|limit|ceiling|cap|mark|to spend)"
)
_RANGE = re.compile(r"\b(?:from|between|start\w*|range\w*|run|cheapest|least expensive|lowest|highest)\b")
_GAP = re.compile(
    r"\b(?:more|less|cheaper|dearer|pricier|extra|differ\w*|sav\w+|spare|left|leav\w+|over|under|off)\b"
)
_SUM = re.compile(
    r"\b(?:together|total|in all|altogether|both|comes? to|combined|cart|would be|for (?:all|the|two|three))\b"
)
_CHARGE = re.compile(
    r"\b(?:ship\w*|deliver\w*|postage|express|return\w*|wrap\w*|fee|orders?|label|gift cards?)\b"
)
_COMPARING = re.compile(
    r"\b(?:than|against|versus|vs|while|whereas|other|others|compared|both|all|rest|instead)\b"
)
_UNSAID = re.compile(
    r"(?:\b(?:no|not|nothing|never|nor|without|if|whether|once|when|can|could|you'd|cannot)\b|n't)[^,;:]*$"
)
_NEGATED = re.compile(r"\b(?:no|not|nothing|none|never|nor|neither|without|only|but|unlike)\b|n't")
_BUDGET = re.compile(r"^(?:under|up to|over|around) \S?[\d,]+$")
_ORDERING = re.compile(r"\b(?:cart|basket|add|buy|order|cancel|remove|empty)\b")
_MADE_OF = re.compile(r"\bit (?:is|are|comes? in) (?:made (?:of|from) |all |real |pure |genuine )*(\w+)")
_CAPITALS = re.compile(r"(?<![\w'-])(?!I\b)[A-Z][\w-]*(?: (?:(?:of|the|and) )?(?!I\b)[A-Z0-9][\w-]*)*")
_OFFERING = re.compile(
    r"\b(?:recommend|suggest|try|pick|choose|go (?:with|for)|start with|have|carry|stock|sell|consider"
    r"|look at|get|buy|grab|take|is|there's|or|our|the)(?: the| our| an?| also)* $",
    re.IGNORECASE,
)
_DESCRIBED = re.compile(r",? (?:at that|for that|is|are|costs?|has|comes|would|will|makes|offers)\b")


@cache
def _listed(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))


@cache
def _claims() -> list[tuple[str, re.Pattern[str]]]:
    patterns = ((kind, one) for kind, own in _listed("claims").items() for one in own)
    return [(kind, re.compile(rf"(?<!\w)(?:{one})")) for kind, one in patterns]


@cache
def _subjects() -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    def sign(text: str) -> str:
        spaced = text[0].isalpha() and ord(text[0]) < ord("฀")  # from Thai on, words run together
        return r"(?<!\w)" * spaced + re.escape(text.strip()) + r"(?!\w)" * text.endswith(" ")

    return [
        (re.compile("|".join(map(sign, one["signs"]))), re.compile(one["english"]))
        for one in _listed("subjects").values()
    ]


@cache
def _patterns(currency: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For a sign or a word of money, and for an amount. A figure that something 'costs' is one too."""
    money_ = rf"{_PRICED}|{_SIGNS}|\b(?:dollars?|euros?|bucks|quid|cents?|usd|eur|gbp|{currency})\b"
    amount = (
        rf"(?:{money_}) ?(?P<after>{_FIGURE})(?P<tail>\w*)|(?P<before>{_FIGURE}) ?(?:{money_})"
        rf"|\b(?:costs?|priced? (?:is|at|of)|pay|yours for) (?:just |only |about )?"
        rf"(?P<bare>{_FIGURE})\b(?! ?%)"
    )
    return re.compile(money_, re.IGNORECASE), re.compile(amount, re.IGNORECASE)


def _currency() -> re.Pattern[str]:
    return _patterns(store().currency)[0]


def _amount() -> re.Pattern[str]:
    return _patterns(store().currency)[1]


def _digits(text: str) -> set[str]:
    """Its figures, whatever their separators."""
    found = re.findall(r"\d+(?:[.,\s]\d{3})*(?:[.,]\d+)?", _PLACEHOLDER.sub(" ", text))
    return {"".join(str(int(one)) for one in figure if one.isdecimal()) for figure in found}


def _amounts(text: str) -> Iterator[tuple[re.Match[str], Decimal]]:
    for found in _amount().finditer(text):
        figure = Decimal((found["after"] or found["before"] or found["bare"]).replace(",", ""))
        yield found, Decimal(-1) if found["tail"] else figure  # "$80k" is another amount


def _prices(offer: Offer) -> set[Decimal]:
    own = (price for one in offer.product.variants for price in (one.price, one.compare_at_price))
    return {offer.card.price, *filter(None, own)}


def _prose(offer: Offer) -> str:
    """Its record as one text, less any amount: a price comes only from a variant."""
    product = offer.product
    values = (f"{one.name} {one.text}" for one in product.details.values())
    options = (value for own in product.options.values() for value in own)
    return _amount().sub(
        " ",
        " ; ".join(
            [product.name, product.brand, *product.categories, *values, *options, product.description]
        ),
    )


def is_harmless(suggestion: str) -> bool:
    """Whether it may stand on a button: short plain words with no offer or order, and no sum but a limit."""
    low = _BUDGET.sub("", suggestion.lower())
    patterns = (
        *(signs for signs, _ in _subjects()),
        *(one for _, one in _claims()),
        _amount(),
        _ORDERING,
        _NOT_PROSE,
    )
    plain = 1 < len(suggestion) <= LONGEST_SUGGESTION and suggestion.isprintable()
    return plain and not any(one.search(low) for one in patterns)


@dataclass
class Evidence:
    """All that a reply may rest on. It follows the reply, since 'it' means the product last named."""

    offers: Mapping[int, Offer]
    shown: Sequence[Offer]
    articles: Sequence[Quote] = ()
    notes: str = ""
    """What the shop's own code has found: searches, counts, shipping methods."""
    said: str = ""
    """By the shopper, in this conversation."""
    cart: Mapping[str, Decimal] = field(default_factory=dict)
    """What each product in it comes to, by ref."""
    last_named: list[Offer] = field(default_factory=list)

    def filled(self, text: str) -> str:
        """For a sentence that has no fault."""
        self.last_named = self._named(text) or self.last_named
        return _PLACEHOLDER.sub(self._value, text)

    def cited(self, text: str) -> list[Quote]:
        return [
            self.articles[int(one["article"]) - 1] for one in _PLACEHOLDER.finditer(text) if one["article"]
        ]

    def _value(self, found: re.Match[str]) -> str:
        if found["article"]:
            return self.articles[int(found["article"]) - 1].title
        if not found["product"]:
            return money(self._total)
        card = self.offers[int(found["product"])].card
        return (
            money(card.compare_at_price or 0)
            if found["part"] == "was"
            else money(card.price)
            if found["part"]
            else card.name
        )

    @property
    def _total(self) -> Decimal:
        return sum((one.card.price for one in self.shown), Decimal(0))

    def _named(self, text: str) -> list[Offer]:
        return [
            self.offers[int(one["product"])]
            for one in _PLACEHOLDER.finditer(text)
            if one["product"] and not one["part"]
        ]

    def with_placeholders(self, text: str) -> str:
        """A product that the model has named outright is checked like any other."""
        for number, offer in sorted(self.offers.items(), key=lambda pair: -len(pair[1].card.name)):
            if " " in offer.card.name:
                text = re.sub(rf"(?<!\w){re.escape(offer.card.name)}(?!\w)", f"{{{number}}}", text)
        return text

    def fault(self, text: str, in_english: str = "") -> str:
        """Why the sentence must be dropped, or ''."""
        in_english = (in_english or text).replace("’", "'")
        if fault := self._form(text) or self._form(in_english) or self._translation(text, in_english):
            return fault
        priced = _PLACEHOLDER.sub(self._as_figure, in_english)
        rest = _PLACEHOLDER.sub("it", _amount().sub("that", priced))
        subjects = self._named(in_english) or self.last_named or list(self.shown or self.offers.values())
        return (
            self._money(priced)
            or self._figure(rest, subjects)
            or self._claim(rest.lower(), subjects, named=bool(self._named(in_english)))
            or self._stranger(rest)
        )

    def _as_figure(self, found: re.Match[str]) -> str:
        if found["article"] or (found["product"] and not found["part"]):
            return found[0]
        card = self.offers[int(found["product"])].card if found["product"] else None
        price = card and (card.compare_at_price if found["part"] == "was" else card.price)
        return f"{_PRICED}{self._total if price is None else price}"

    def _form(self, text: str) -> str:
        rest = _PLACEHOLDER.sub("it", text)
        if (
            len(text) > LONGEST_SENTENCE
            or not " ".join(text.split()).isprintable()
            or _NOT_PROSE.search(rest)
        ):
            return "not plain text"
        for one in _PLACEHOLDER.finditer(text):
            offer = self.offers.get(int(one["product"] or 0))
            missing = one["product"] and (
                offer is None or (one["part"] == "was" and not offer.card.compare_at_price)
            )
            if missing or (one["article"] and not 0 < int(one["article"]) <= len(self.articles)):
                return "a placeholder that stands for nothing"
        return ""

    def _translation(self, text: str, in_english: str) -> str:
        told = re.findall(r"(?<!['\w])[^\W\d]+", _PLACEHOLDER.sub("", in_english).lower())
        if not in_english.rstrip("\"”')").endswith((".", "!", "?")):
            return "not a whole sentence"
        if sum(english.is_word(word) or singular(word) in self._words for word in told) < 0.7 * len(told):
            return "it comes with no English"
        own, others = (sorted(one[0] for one in _PLACEHOLDER.finditer(each)) for each in (text, in_english))
        signs = {found[0] for found in re.finditer(f"{_SIGNS}|%", text)}
        known = self._numbers_in_words(in_english)
        hidden = any(
            one.search(text.lower()) and not there.search(in_english.lower()) for one, there in _subjects()
        )
        if set(own) != set(others) or not _digits(text) <= known or not signs <= set(in_english) or hidden:
            return "its English says something else"
        return (
            self._money(_PLACEHOLDER.sub(self._as_figure, text), owners_only=True)
            if text != in_english
            else ""
        )

    @staticmethod
    def _numbers_in_words(in_english: str) -> set[str]:
        return _digits(in_english) | {
            f"{number:g}" for number in numbers_in(_PLACEHOLDER.sub("", in_english))
        }

    def _money(self, text: str, *, owners_only: bool = False) -> str:
        """Each amount is the price of the product that it stands by, or a sum, gap, limit or charge."""
        names = [
            (one.start(), self.offers[int(one["product"])])
            for one in _PLACEHOLDER.finditer(text)
            if one["product"]
        ]
        amounts = list(_amounts(text))
        if not set(re.findall(_SIGNS, text)) <= {*money(0), *self.notes, *self.said}:
            return "an amount in another currency"
        if not owners_only and _currency().search(_amount().sub("", text).replace("in dollars", "")):
            return "an amount in words"
        for place, (found, amount) in enumerate(amounts):
            earlier = [offer for start, offer in names if start < found.start()]
            owners = earlier[-1:] or [offer for _, offer in names[:1]] or [*(self.last_named or self.shown)]
            owners += [names[place][1]] if len(names) == len(amounts) else []  # "respectively"
            own = any(amount in _prices(one) for one in owners)
            if owners_only and not any(amount in _prices(offer) for _, offer in names):
                continue  # its English has been checked
            if not own and (
                owners_only or not self._is_derived(amount, text.lower(), found, [one for _, one in names])
            ):
                return "an amount that is not among the facts"
        return ""

    def _is_derived(self, amount: Decimal, text: str, found: re.Match[str], named: Sequence[Offer]) -> bool:
        lead, near = text[: found.start()], text[max(found.start() - 40, 0) : found.end() + 30]
        trail = text[found.end() :]
        limits = {Decimal(str(number)) for number in numbers_in(f"{self.said} {self._searched}")}
        prices = {price for one in self.offers.values() for price in _prices(one)}
        if _UPPER.search(lead) and (subjects := named or self.shown) and not _NEGATED.search(text):
            return max(min(_prices(one)) for one in subjects) <= amount or (not named and amount in limits)
        sums = {self._total, sum((one.card.price for one in named), Decimal(0))}
        sums |= {
            price * count for one in named or self.last_named for price in _prices(one) for count in limits
        }
        lines = list(self.cart.values())
        sums |= {*lines, sum(lines, Decimal(0)), *(sum(lines) - one for one in lines)} - {Decimal(0)}
        sides = {price for one in (*named, *self.shown, *self.last_named) for price in _prices(one)}
        gaps = {abs(one - other) for one in (*sides, self._total) for other in (*prices, *limits)}
        charges = {
            own for _, own in _amounts(" ".join([self.notes, *(one.paragraph for one in self.articles)]))
        }
        return bool(
            (
                amount in limits
                and _LIMIT.search(f"{lead.replace(_PRICED, '')}{_PRICED}{trail.replace(_PRICED, '')}")
            )
            or (amount in sums and (_SUM.search(text) or (len(self.shown) > 1 and len(named) != 1)))
            or (amount in gaps and _GAP.search(near))
            or (amount in charges and _CHARGE.search(near))
            or (not named and amount in prices | limits and (_RANGE.search(text) or _COMPARING.search(text)))
        )

    @property
    def _searched(self) -> str:
        return " ".join(found[0] for found, _ in _amounts(self.notes))

    def _figure(self, text: str, subjects: Sequence[Offer]) -> str:
        """Each other number is in the record of a product in question, or was said, or is a count."""
        comparing = _COMPARING.search(text.lower()) or subjects is self.last_named
        sources = list(self.offers.values()) if comparing else subjects
        known = numbers_in(
            " ".join(
                [self.notes, self.said, *(one.paragraph for one in self.articles), *map(_prose, sources)]
            )
        )
        known |= set(range(max(FEW, len(self.shown)) + 1))
        known |= {
            round(100 * (1 - one.card.price / was)) for one in sources if (was := one.card.compare_at_price)
        }
        for one, other in combinations(sources if comparing or _GAP.search(text) else (), 2):
            shared = (
                (own.values[0], other.product.details[key].values[0])
                for key, own in one.product.details.items()
                if key in other.product.details
            )
            known |= {
                round(abs(a - b), 2) for a, b in shared if isinstance(a, float) and isinstance(b, float)
            }
        wrong = numbers_in(re.sub(r"(?i)\b(?:an? )?(?:half|quarter|dozen|couple)\b", "", text)) - known
        return f"a figure that is not among the facts ({min(wrong):g})" if wrong else ""

    def _claim(self, text: str, subjects: Sequence[Offer], *, named: bool) -> str:
        served = " ".join([self.notes, *(one.paragraph for one in self.articles)]).lower()
        sources = {"service": served, "listed": " ".join([served, *map(_prose, subjects)]).lower()}
        holds = {
            "sale": any(one.card.compare_at_price for one in subjects),
            "held": all(one.card.ref in self.cart for one in subjects) and bool(subjects),
        }
        for kind, pattern in _claims():
            if not (found := pattern.search(text)) or _UNSAID.search(text[: found.start()]):
                continue
            word = next(filter(None, found.groups()), None)
            unmeant = kind in ("action", "held") and (text.endswith("?") or _NEGATED.search(found[0]))
            if not (unmeant or holds.get(kind) or (word and word in sources.get(kind, ""))):
                return f"a claim that is not among the facts ({kind})"
        return self._listing(text, subjects) if named and not _NEGATED.search(text) else ""

    def _listing(self, text: str, named: Sequence[Offer]) -> str:
        """What it plainly says of stock, colour, material or a yes-or-no fact holds for one of them."""
        holds = {
            "in stock": [one.card.available for one in named],
            "sold out": [not variant.available for one in named for variant in one.product.variants],
        }
        for detail in (own for one in named for own in one.product.details.values() if own.kind == "boolean"):
            own = (one.product.details.get(detail.key) for one in named)
            holds[f"(?:is|are|'s|'re) (?:\\w+ )?{re.escape(detail.name.lower())}"] = [
                not one or all(one.values) for one in own
            ]
        false = any(re.search(rf"{claim}\b", text) and not any(own) for claim, own in holds.items())
        told = " ".join(map(_prose, named)).lower()
        for word in _MADE_OF.findall(text):
            forms = knowledge().materials.get(squash(word), ())
            false |= bool(forms) and not any(form in told for form in forms) and not has_color(word, told)
            false |= knowledge().is_surely_color(word) and not (word in told or has_color(word, told))
        return "a claim that its record denies" if false else ""

    @cached_property
    def _words(self) -> set[str]:
        quoted = (f"{one.title} {one.paragraph}" for one in self.articles)
        texts = [self.notes, self.said, *quoted, *map(_prose, self.offers.values())]
        return set(map(singular, words(" ".join(texts))))

    def _stranger(self, text: str) -> str:
        """A name that is in none of the facts, and that is a maker's or is offered as a product's."""
        for run in _CAPITALS.finditer(text):
            said = words(run[0])
            opens = run.start() == 0 and english.is_word(said[0]) and not english.is_name(said[0])
            new = [word for word in said[opens:] if len(word) > 1 and singular(word) not in self._words]
            senses = (lexicon().sense(word) for word in new)
            branded = any(one and one.role in ("brand", "foreign") and not one.weak for one in senses)
            coined = any(not (english.is_word(word) or english.is_name(word)) for word in new)
            offered = _OFFERING.search(text[: run.start()]) or _DESCRIBED.match(text[run.end() :])
            if branded or (new and offered and (coined or len(run[0].split()) - opens > 1)):
                return f"a name that is not among the facts ({run[0][:30]})"
        return ""
