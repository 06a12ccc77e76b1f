import re
from typing import NewType

from advisor.agent import Finding
from advisor.grounding.pointing import point
from advisor.language.phrase import Phrase
from advisor.language.scene import Scene
from advisor.planning.source import Heard, source
from advisor.planning.tool import Cannot, Result, saying, tool
from advisor.tools.amounts import Money
from advisor.tools.choosing import ORDERING
from catalog.records import record
from catalog.search import Card, cards_for
from shop.advice import Pick
from shop.describing import listed
from shop.store import money, store
from shop.visit.commands import Focus

ProductRef = NewType("ProductRef", str)
MOST_NAMED = 6


@source("message", "product", ask="Which product do you mean?")
def product_named(heard: Heard) -> ProductRef | None:
    """Unless it is the answer to that question, only one that is in front of the shopper."""
    if not heard.answering and (heard.state.activity == "order" or heard.phrase.says(ORDERING)):
        return None
    # A request for a tool has no spans, so each noun phrase of it is tried.
    said = [
        heard.text,
        *re.findall(
            r"(?i)\b(?:the|this|that|of|for) ((?:(?! (?:in|to|for|costs?|is)\b)[^,.?!])+)", heard.text
        ),
    ]
    scene = Scene(heard.state)
    pointers = (one for text in said for one in point(Phrase(text, heard.language), scene))
    return next((ProductRef(one.refs[0]) for one in pointers if len(one.refs) == 1), None)


@source("conversation", "product")
def product_spoken_of(heard: Heard) -> ProductRef | None:
    state = heard.state
    return (
        ProductRef(state.focus[0])
        if len(state.focus) == 1 and state.activity in ("product", "search")
        else None
    )


@source("page", "product")
def product_on_page(heard: Heard) -> ProductRef | None:
    return ProductRef(heard.state.open_product) if heard.state.open_product else None


class Stock(Result):
    card: Card
    price: Money
    sold_out: tuple[str, ...]

    def in_passing(self) -> Finding:
        return saying(f"{self.card.name} costs {money(self.card.price)}.")

    def answer(self) -> Finding:
        card = self.card
        gaps = f"Sold out: {listed(self.sold_out[:MOST_NAMED])}." if card.available and self.sold_out else ""
        stock = f"is in stock, at {money(card.price)}" if card.available else "is sold out"
        return saying(
            f"{card.name} {stock}.", gaps, picks=(Pick(card=card),), commands=(Focus(refs=(card.ref,)),)
        )


@tool("Checking the stock", outcome="answer")
def product_stock(product: ProductRef) -> Stock:
    """A product's price today, and whether it is in stock."""
    whole, cards = record(product), cards_for([product])
    if whole is None or not cards:
        raise Cannot("We no longer sell that.")
    return Stock(
        card=cards[0],
        price=Money(amount=cards[0].price, currency=store().currency),
        sold_out=tuple(" ".join(one.options.values()) for one in whole.variants if not one.available),
    )
