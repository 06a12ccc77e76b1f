"""Checks a model's sentence against the turn's records before a shopper sees it.

A sentence in another language comes with its English, and the two must hold the same placeholders, figures
and sensitive subjects. The claims are then checked in the English.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

import yaml

from advisor.language.knowledge import knowledge, squash
from advisor.language.lexicon import lexicon
from advisor.language.options import has_color
from advisor.language.words import english
from advisor.language.words.tokens import numbers_in
from advisor.llm.amounts import SIGNS, Priced, amount_pattern
from advisor.llm.charges import is_destination
from advisor.llm.evidence import PLACEHOLDER, Evidence
from advisor.llm.shelf import Offer
from catalog.text import singular, words

LONGEST_SENTENCE, LONGEST_SUGGESTION = 500, 50
FEW = 3
"""A count up to this needs no source: 'the lighter of the two'."""
MOSTLY_ENGLISH = 0.7

_NOT_PROSE = re.compile(r"(?i)[<>\[\]{}`*_@|\\¤]|://|www\.|\w\.[a-z]{2,}\b|(?<![\w.])/\w|\bdot com\b")
_JOINERS = re.compile("[\u200c-\u200f]")
"""Persian, Hindi and others need them, though they don't print."""
_COMPARING = re.compile(
    r"\b(?:than|against|versus|vs|while|whereas|others?|compared|both|all|rest|instead)\b"
)
_DENYING = r"(?:\b(?:no(?! problem| worries)|not|nothing|never|neither|nor|if|whether|cannot)\b|n't)"
_UNSAID = re.compile(rf"{_DENYING} (?:(?!and |but |so )[\w']+ ){{0,8}}$")
_UNDONE = re.compile(
    rf"(?:{_DENYING} (?:(?!and |but |so )[\w']+ ){{0,2}}|\b(?:can|could|to|once|when)(?: you| it)? )$"
)
_ASKING = re.compile(r"(?:shall|should|would|do|did|can|could|want|is|are)\b.*\?$")
_NEGATED = re.compile(r"\b(?:no|not|nothing|none|never|nor|neither|without|only|but|unlike)\b|n't")
_MADE_OF = re.compile(r"\bit (?:is|are|comes? in) (?:made (?:of|from) |all |real |pure |genuine )*(\w+)")
_CAPITALS = re.compile(r"(?<![\w'-])(?!I\b)[A-Z][\w-]*(?: (?:(?:of|the|and) )?(?!I\b)[A-Z0-9][\w-]*)*")
_OFFERING = re.compile(
    r"(?i)\b(?:recommend|suggest|try|pick|choose|go (?:with|for)|start with|have|carry|stock|sell|consider"
    r"|look at|get|buy|grab|take|is|there's|or|our|the)(?: the| our| an?| also)* $"
)
_DESCRIBED = re.compile(r",? (?:at that|for that|is|are|costs?|has|comes|would|will|makes|offers)\b")
_BUDGET = re.compile(r"^(?:under|up to|over|around) \S?[\d,]+$")
_ORDERING = re.compile(r"\b(?:cart|basket|add|buy|order|cancel|remove|empty)\b")


@cache
def _listed(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))


@cache
def _claims() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (kind, re.compile(rf"(?<!\w)(?:{one})")) for kind, own in _listed("claims").items() for one in own
    ]


@cache
def _subjects() -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    """The signs of each subject in any language, and its words in English."""

    def sign(text: str) -> str:
        spaced = text[0].isalpha() and text[0] < "\u0e00"  # from Thai on, words may run together
        return r"(?<!\w)" * spaced + re.escape(text.strip()) + r"(?!\w)" * text.endswith(" ")

    listed = _listed("subjects").values()
    return [(re.compile("|".join(map(sign, one["signs"]))), re.compile(one["english"])) for one in listed]


def is_harmless(suggestion: str) -> bool:
    """Whether it may stand on a button: short plain words with no offer or order, and no sum but a limit."""
    low = _BUDGET.sub("", suggestion.lower())
    sensitive = [*(signs for signs, _ in _subjects()), *(one for _, one in _claims())]
    plain = 1 < len(suggestion) <= LONGEST_SUGGESTION and suggestion.isprintable()
    return plain and not any(one.search(low) for one in (*sensitive, amount_pattern(), _ORDERING, _NOT_PROSE))


def fault(evidence: Evidence, text: str, in_english: str = "") -> str:
    """Why the sentence must be dropped, or ''."""
    in_english = (in_english or text).replace("’", "'")
    if not (_is_prose(text) and _is_prose(in_english)):
        return "not plain text"
    if not all(map(evidence.knows, PLACEHOLDER.finditer(text + in_english))):
        return "a placeholder that stands for nothing"
    sentence = _Sentence(in_english, evidence)
    if not sentence.is_english():
        return "no whole sentence in English"
    if text == in_english:
        return sentence.fault()
    amounts = amount_pattern().finditer(PLACEHOLDER.sub("it", in_english))
    typed = _digits(" ; ".join(one[0] for one in amounts))
    if not (is_faithful(text, in_english) and typed <= _digits(text)) or Priced(text, evidence).misprices():
        return "its English says something else"
    own = _Sentence(text, evidence)  # an English sentence can't hide behind another
    return sentence.fault() or (own.fault() if own.is_english() else "")


def _digits(text: str) -> set[float]:
    """Its figures, whatever their script and separators."""
    found = re.findall(r"(\d+(?:[.,\s]\d{3})*)(?:[.,](\d+))?", PLACEHOLDER.sub(" ", text))
    return {float(f"{''.join(filter(str.isdecimal, whole))}.{part}") for whole, part in found}


def _is_prose(text: str) -> bool:
    rest = PLACEHOLDER.sub("it", _JOINERS.sub("", " ".join(text.split())))
    return 0 < len(rest) <= LONGEST_SENTENCE and rest.isprintable() and not _NOT_PROSE.search(rest)


def is_faithful(text: str, in_english: str) -> bool:
    """Whether it is plain text with the placeholders of its English, and adds no figure or subject."""
    own, translated = ({one[0] for one in PLACEHOLDER.finditer(each)} for each in (text, in_english))
    spelt = numbers_in(PLACEHOLDER.sub("", in_english))
    return (
        _is_prose(text)
        and own == translated
        and _digits(text) <= _digits(in_english) | spelt
        and set(re.findall(f"{SIGNS}|%", text)) <= set(in_english)
        and all(said.search(in_english.lower()) for signs, said in _subjects() if signs.search(text.lower()))
    )


def _records(offers: Iterable[Offer]) -> str:
    """As one text, less any amount: a price comes only from a variant."""
    parts = []
    for product in (offer.product for offer in offers):
        parts += [product.name, product.brand, *product.categories, product.description]
        parts += [f"{one.name} {one.text}" for one in product.details.values()]
        parts += [value for own in product.options.values() for value in own]
    return amount_pattern().sub(" ", " ; ".join(parts))


def _differences(offers: Sequence[Offer]) -> Iterator[float]:
    """Between two products' values of one number, and as a share between a price and the former one."""
    for one, other in combinations([offer.product.details for offer in offers], 2):
        pairs = ((one[key].values[0], other[key].values[0]) for key in one.keys() & other.keys())
        yield from (round(abs(a - b), 2) for a, b in pairs if isinstance(a, float) and isinstance(b, float))
    for card in (offer.card for offer in offers):
        yield round(100 * (1 - card.price / (card.compare_at_price or card.price or 1)))


class _Sentence:
    """In English, with 'it' for each product and 'that' for each amount. Each check gives a fault or ''."""

    def __init__(self, text: str, evidence: Evidence) -> None:
        self.evidence, self.priced = evidence, Priced(text, evidence)
        self.named = self.priced.named
        self.subjects = self.named or evidence.last_named or list(evidence.shown or evidence.offers.values())
        self.text = self._plain(text)
        self.low = self.text.lower()
        told = " ".join([evidence.terms, evidence.said, _records(evidence.offers.values())])
        self.known_words = set(map(singular, words(told)))

    def _plain(self, text: str) -> str:
        text = PLACEHOLDER.sub(lambda one: "it" if self.evidence.amount(one) is None else "that", text)
        return amount_pattern().sub("that", text)

    def is_english(self) -> bool:
        said = re.findall(r"(?<!['\w])[^\W\d]+", self.low)
        known = sum(english.is_word(word) or singular(word) in self.known_words for word in said)
        foreign = any(signs.search(self.low) and not own.search(self.low) for signs, own in _subjects())
        whole = self.text.rstrip("\"”')").endswith((".", "!", "?"))
        return whole and known >= MOSTLY_ENGLISH * len(said) and not foreign

    def fault(self) -> str:
        return self.priced.fault() or self._figure() or self._claim() or self._stranger()

    def _figure(self) -> str:
        """Each number is in the record of a product in question, or was said, or is a count."""
        evidence = self.evidence
        sources = (
            self.named if self.named and not _COMPARING.search(self.low) else [*evidence.offers.values()]
        )
        known = numbers_in(" ; ".join([evidence.terms, evidence.said, _records(sources)]))
        known |= {*range(max(FEW, len(evidence.shown)) + 1), *_differences(sources)}
        wrong = (
            numbers_in(re.sub(r"\b(?:an? )?(?:half|quarter|dozen|couple|one(?=-))\b", "", self.low)) - known
        )
        return f"a figure that is not among the facts ({min(wrong):g})" if wrong else ""

    def _claim(self) -> str:
        """See claims.yaml."""
        evidence, of_goods = self.evidence, self._plain(self.priced.charges.without_free_services())
        sources = {"service": evidence.terms, "listed": f"{evidence.terms} {_records(self.subjects)}"}
        holds = {
            "sale": any(one.card.compare_at_price for one in self.subjects),
            "held": bool(self.subjects) and all(one.card.ref in evidence.cart for one in self.subjects),
        }
        for kind, pattern in _claims():
            text = of_goods if kind == "giveaway" else self.low
            if (found := pattern.search(text)) is None:
                continue
            on_cart = kind in ("action", "held")
            unsure = (_UNDONE if on_cart else _UNSAID).search(text[: found.start()])
            unmeant = unsure or (on_cart and (_ASKING.match(text) or re.search(_DENYING, found[0])))
            word = next(filter(None, found.groups()), None)
            if not (unmeant or holds.get(kind) or (word and word in sources.get(kind, "").lower())):
                return f"a claim that is not among the facts ({kind})"
        meant = self.named or evidence.last_named * bool(re.match(r"(?:it|they)\b", self.low))
        denied = meant and not _NEGATED.search(self.low) and any(self._denials(meant))
        return "a claim that its record denies" if denied else ""

    def _denials(self, meant: Sequence[Offer]) -> Iterator[bool]:
        """For what it plainly says of stock, a yes-or-no fact, colour or material: whether it is false."""
        text, told = self.low, _records(meant).lower()
        yield "in stock" in text and not any(one.card.available for one in meant)
        yield "sold out" in text and all(own.available for one in meant for own in one.product.variants)
        for key, detail in meant[0].product.details.items():
            claimed = re.search(rf"(?:is|are|'s|'re) (?:\w+ )?{re.escape(detail.name.lower())}\b", text)
            values = (own.values if (own := one.product.details.get(key)) else () for one in meant)
            yield bool(claimed) and detail.kind == "boolean" and all(own == (False,) for own in values)
        for word in _MADE_OF.findall(text):
            forms = knowledge().materials.get(squash(word), [word] * knowledge().is_surely_color(word))
            yield bool(forms) and not (any(form in told for form in forms) or has_color(word, told))

    def _stranger(self) -> str:
        """A name that is in none of the facts, and that is a maker's or is offered as a product's."""
        for run in _CAPITALS.finditer(self.text):
            said = words(run[0])
            opens = run.start() == 0 and english.is_word(said[0]) and not english.is_name(said[0])
            new = [word for word in said[opens:] if len(word) > 1 and singular(word) not in self.known_words]
            senses = (lexicon().sense(word) for word in new)
            branded = any(one and one.role in ("brand", "foreign") and not one.weak for one in senses)
            coined = any(not (english.is_word(word) or english.is_name(word)) for word in new)
            offered = _OFFERING.search(self.text[: run.start()]) or _DESCRIBED.match(self.text, run.end())
            unknown = new and offered and (coined or len(run[0].split()) - opens > 1)
            if branded or (unknown and not is_destination(run[0])):
                return f"a name that is not among the facts ({run[0][:30]})"
        return ""
