"""Turns as a merchant reads them: what was typed, the clicks in plain words, and the answer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from advisor.models import Turn
from catalog.filters import as_text
from catalog.models import Product
from catalog.search import RELEVANCE
from shop import cart
from shop.advice import Answer
from shop.describing import in_words, key_name, listed
from shop.visit import commands as c

_PLAIN: dict[type, str] = {
    c.ClearFilters: "Cleared the filters",
    c.StartSearch: "Started a new search",
    c.ResumeSearch: "Went back to an earlier search",
    c.Refine: "Changed the filters",
    c.SetWishes: "Sent a photo",
    c.EmptyCart: "Emptied the cart",
    c.Undo: "Took back the last change",
}


@dataclass(frozen=True)
class Entry:
    turn: Turn
    clicks: list[str]
    answer: Answer | None


def entries(turns: Iterable[Turn]) -> list[Entry]:
    heard = [(turn, c.BATCH.validate_python(turn.clicks)) for turn in turns]
    refs = {getattr(click, "ref", "") for _, clicks in heard for click in clicks}
    names = dict(Product.objects.filter(ref__in=refs).values_list("ref", "name"))
    return [
        Entry(
            turn,
            [_in_words(click, names) for click in clicks],
            Answer.model_validate(turn.answer) if turn.answer else None,
        )
        for turn, clicks in heard
    ]


def _in_words(click: c.Command, names: Mapping[str, str]) -> str:
    ref = getattr(click, "ref", "")
    return (
        _PLAIN.get(type(click))
        or _searching(click)
        or _buying(click, names.get(ref, ref))
        or click.type.replace("_", " ").capitalize()
    )


def _searching(click: c.Command) -> str:
    match click:
        case c.AddFilter(filter=one):
            said = f"Chose the filter “{in_words(one)}”"
        case c.RemoveFilter(key=key, values=values):
            said = f"Removed the filter “{listed([as_text(value) for value in values]) or key_name(key)}”"
        case c.SetText(text=text):
            said = f"Searched for “{text}”" if text else "Emptied the search box"
        case c.SetSort(sort=sort):
            end = "" if sort == RELEVANCE else ", highest first" if sort[:1] == "-" else ", lowest first"
            said = f"Sorted by {key_name(sort.removeprefix('-'))}{end}"
        case c.SetPage(page=page):
            said = f"Went to page {page}"
        case c.OpenSearch(text=text, filters=filters):
            parts = [f"“{part}”" for part in (text, *map(in_words, filters)) if part]
            said = f"Opened the list of {listed(parts) or 'all products'}"
        case _:
            said = ""
    return said


def _buying(click: c.Command, name: str) -> str:
    match click:
        case c.ViewProduct():
            said = f"Looked at {name}"
        case c.PickVariant():
            said = f"Chose an option of {name}"
        case c.AddToCart(options=options, quantity=count):
            said = f"Put {count} × {cart.title(name, options)} in the cart"
        case c.SetQuantity(quantity=count):
            said = f"Changed the quantity of {name} to {count}"
        case c.RemoveFromCart():
            said = f"Took {name} out of the cart"
        case c.CheckOut(number=number):
            said = f"Placed order {number}"
        case c.ViewOrder(number=number):
            said = f"Opened order {number}"
        case _:
            said = ""
    return said
