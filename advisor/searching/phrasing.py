"""One of a product's details as a shop assistant would put it: 'canvas', 'block heel', 'age 8+'."""

from advisor.language.knowledge import load
from advisor.language.lexicon import lexicon
from catalog.filters import as_text
from catalog.records import Detail, Record
from catalog.text import singular, words
from shop.describing import listed

# In a key's name, these add nothing to its value: a heel type of "block" is a block heel.
_FILLERS = ("type", "kind", "style", "level")
# Values that mean nothing without the name of their key.
_GRADES = (
    "low",
    "mid",
    "medium",
    "high",
    "light",
    "dark",
    "small",
    "large",
    "easy",
    "hard",
    "manual",
    "none",
)


def phrase(detail: Detail, product: Record) -> str:
    name = detail.name.replace("_", " ").lower()
    if detail.kind == "boolean":
        return name
    if detail.kind == "number":
        return _span(detail, product) or _measure(name, detail.text, detail.unit)
    keys, values = lexicon().keys, listed([as_text(value) for value in detail.values[:3]])
    if keys.is_author(detail.key):
        return f"by {values}"
    if keys.gender and detail.key == keys.gender.key and values.lower() != "unisex":
        return f"for {values.lower()}"
    if keys.accent and detail.key == keys.accent.key:
        return f"{values.lower()} details"
    if not values[:1].isalpha():
        return f"{name} {detail.text}"
    a_kind = name.endswith(_FILLERS) and _is_plural(values)
    if a_kind or (" " not in name and values.lower() not in _GRADES):
        return values
    noun = [word for word in name.split() if word not in _FILLERS and word not in words(values)]
    return " ".join(["no" if values.lower() == "none" else values, *noun])


def _measure(name: str, amount: str, unit: str) -> str:
    counted = not unit and " " not in name and _is_plural(name)
    return f"{amount} {name}" if counted else f"{name} {amount}"


def _is_plural(word: str) -> bool:
    return word.endswith("s") and singular(word) != word


def _span(detail: Detail, product: Record) -> str:
    """For one end of a range, such as a minimum age: the whole range."""
    name = _without_end(detail)
    if name == words(detail.name):
        return ""
    alike = [one for one in product.details.values() if one.kind == "number" and _without_end(one) == name]
    ends = {role: one for one in alike for role in ("least", "most") if _is_end(one, role)}
    low, high = (as_text(ends[role].values[0]) if role in ends else "" for role in ("least", "most"))
    amount = "–".join(dict.fromkeys((low, high))) if low and high else f"{low}+" if low else f"up to {high}"
    unit = "" if detail.unit == "years" else detail.unit
    return _measure(" ".join(name), f"{amount} {unit}".strip(), unit)


def _is_end(detail: Detail, role: str) -> bool:
    return not set(words(detail.name)).isdisjoint(load("keys")["roles"][role])


def _without_end(detail: Detail) -> list[str]:
    roles = load("keys")["roles"]
    return [word for word in words(detail.name) if word not in (*roles["least"], *roles["most"])]
