"""Turns an amount into filters, once its key is known."""

from dataclasses import dataclass, replace

from advisor.goods.measures import written
from advisor.language.frame import Role
from advisor.language.keys import UNITS, factor
from advisor.language.reading import Conversion, Option
from catalog.filters import COMPARE, MOST_VALUES, Filter, Operator
from catalog.schema import Key
from catalog.text import plain_number, separated
from shop.store import rounded, store

# How far "about" reaches, as a share of the figure; and how far a value in another unit may be off.
ABOUT_PRICE, ABOUT_MEASURE, ABOUT_OPTION, CONVERTED = 0.2, 0.15, 0.02, 0.01
_ROUNDING = 1e-9
_PHRASES: dict[Operator, str] = {"<": "under", "<=": "up to", ">": "over", ">=": "at least"}

Bounds = list[tuple[Operator, float]]


@dataclass(frozen=True)
class Amount:
    words: str
    bounds: Bounds
    """One for a plain or one-sided amount, two for a range or for alternatives."""
    currency: str | None = None
    unit: str = ""
    role: Role = "about"
    about: bool = False
    """Whether it is said to be rough."""
    nouns: tuple[str, ...] = ()
    """What an adjective beside it measures."""
    noun: str = ""
    """What it counts."""
    sized: bool = False

    @property
    def value(self) -> float:
        return self.bounds[0][1]

    @property
    def compared(self) -> bool:
        return self.bounds[0][0] != "=="


def as_option(key: str, bounds: Bounds) -> Option:
    return tuple(Filter(key=key, operator=operator, value=value) for operator, value in bounds)


def in_store_currency(amount: Amount) -> tuple[Bounds, Conversion | None]:
    shop = store()
    if not amount.currency or amount.currency == shop.currency:
        return amount.bounds, None
    rate = shop.rates.get(amount.currency)
    conversion = Conversion(amount=amount.bounds[-1][1], currency=amount.currency, converted=rate is not None)
    return [(op, float(rounded(value * float(rate or 1)))) for op, value in amount.bounds], conversion


def plain_price(amount: Amount, value: float) -> Bounds:
    """A sum with no comparison is a limit, or the middle of a range."""
    if amount.about:
        return [(">=", round(value * (1 - ABOUT_PRICE))), ("<=", round(value * (1 + ABOUT_PRICE)))]
    return [("<=", value)]


def on_number(amount: Amount, key: Key, unit: str) -> list[Option]:
    scale = (factor(unit, key.unit) if unit else None) or 1
    bounds: Bounds = [(operator, round(value * scale, 2)) for operator, value in amount.bounds]
    if amount.compared:
        return [as_option(key.key, bounds)]
    values = [value for _, value in bounds]
    if amount.about or scale != 1:
        low, high = round(values[0] * (1 - ABOUT_MEASURE), 2), round(values[-1] * (1 + ABOUT_MEASURE), 2)
        return [as_option(key.key, [(">=", low), ("<=", high)])]
    enough = [] if key.unit else [as_option(key.key, [(">=", values[0])])]
    return [(Filter.of(key.key, values),), *enough]


def on_range(amount: Amount, least: Key, most: Key) -> Option:
    """'For 4 players' must lie between a minimum and a maximum."""
    figures = " to ".join(plain_number(value) for _, value in amount.bounds)
    noun = least.name.replace("_", " ").split()[-1].lower()
    label = f"for {figures} {noun.removesuffix('s') if figures == '1' else noun}"
    low = Filter(key=least.key, operator="<=", value=amount.value, label=label)
    high = Filter(key=most.key, operator=">=", value=amount.bounds[-1][1], label=label)
    open_ended = len(amount.bounds) == 1 and amount.bounds[0][0] in (">", ">=")
    return (high,) if open_ended else (low, high)


def in_words(amount: Amount, side: str = "") -> str:
    figures = [
        (
            operator,
            f"{separated(value)} {written(amount.unit) if amount.unit in UNITS else amount.unit}".strip(),
        )
        for operator, value in amount.bounds
    ]
    if amount.compared:
        phrase = " and ".join(f"{_PHRASES[operator]} {figure}" for operator, figure in figures)
    else:
        phrase = " or ".join(figure for _, figure in figures)
    return f"{'about ' * amount.about}{phrase} {side}".strip()


def on_labels(amount: Amount, key: Key, unit: str, measures: dict[str, tuple[float, str]]) -> Option:
    """Among values such as '158cm', which are text to the catalog."""
    labels = [label for label, measure in measures.items() if _admits(amount, unit, *measure)]
    phrase = in_words(replace(amount, unit=unit))
    return (Filter.of(key.key, labels[:MOST_VALUES] or [phrase], label=phrase if len(labels) > 1 else ""),)


def _admits(amount: Amount, unit: str, number: float, own_unit: str) -> bool:
    scale = factor(own_unit, unit) if unit else 1.0
    if scale is None:
        return False
    if amount.compared:
        return all(COMPARE[operator](number * scale, value) for operator, value in amount.bounds)
    reach = ABOUT_OPTION if amount.about else 0.0 if scale == 1 else CONVERTED
    return any(abs(number * scale - value) <= value * reach + _ROUNDING for _, value in amount.bounds)
