"""What the API takes and gives. The docstrings are published in its description."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from catalog.filters import Operator
from catalog.search import PAGE_SIZE
from shop.advice import LONGEST_MESSAGE, Link, Outcome, Rating, Table, checked_message
from shop.visit.commands import LONGEST_QUERY

MOST_PRODUCTS = 100
LARGEST_OFFSET = 1_000_000

Money = Annotated[Decimal, WithJsonSchema({"type": "string", "format": "decimal", "examples": ["19.90"]})]
Value = bool | int | float | str
CartRefusal = Literal[
    "no_such_variant", "variant_needed", "out_of_stock", "too_many", "cart_full", "not_in_cart"
]


class Shape(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Message(Shape):
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_MESSAGE), BeforeValidator(checked_message)]
    """What the shopper says."""


class Feedback(Shape):
    turn: int = Field(strict=True)
    """The `id` of one of this visit's turns that has a reply."""
    rating: Rating
    """The empty string takes a rating back."""


class ProductQuery(Shape):
    q: Annotated[
        str, Field(max_length=LONGEST_QUERY), BeforeValidator(lambda text: text.replace("\0", " ").strip())
    ] = ""
    """Words, which may state filters: `red mugs under $20`. Without any, every product is listed."""
    limit: int = Field(default=PAGE_SIZE, ge=1, le=MOST_PRODUCTS)
    offset: int = Field(default=0, ge=0, le=LARGEST_OFFSET)


class Token(Shape):
    token: str
    """Send it as `Authorization: Bearer TOKEN`. Only its hash is stored. It expires after 30 days unused."""


class Card(Shape):
    """A product as lists show it."""

    ref: str
    """The product's identifier in the merchant's file."""
    name: str
    price: Money
    """The lowest among the matching variants, those in stock first."""
    compare_at_price: Money | None
    """The price before a reduction."""
    brand: str
    available: bool
    image: str
    """The first picture's address, or empty."""


class Pick(Card):
    """A product shown with a reply."""

    reason: str
    """Why the advisor chose it."""
    group: str
    """A heading that consecutive cards share: one request among several, or alternatives."""


class Variant(Shape):
    sku: str
    options: dict[str, str]
    price: Money
    available: bool


class Product(Card):
    description: str
    categories: list[str]
    attributes: dict[str, Value | list[Value]]
    """By filter key."""
    variants: list[Variant]


class Products(Shape):
    total: int
    """How many match, on all pages together."""
    products: list[Card]


class Filter(Shape):
    key: str
    operator: Operator
    value: Value | list[Value]
    by: Literal["shopper", "advisor"]


class CartLine(Shape):
    ref: str
    options: dict[str, str]
    """Spelt as in the merchant's file."""
    quantity: int


class State(Shape):
    """The visit's active search and its cart."""

    filters: list[Filter]
    text: str
    """The words in the search box."""
    sort: str
    total: int
    """How many products match."""
    grid: list[str]
    """The refs on the first page."""
    cart: list[CartLine]
    cart_total: Money


class Turn(Shape):
    """The advisor's answer to a message or an event."""

    id: int | None
    """Null where no turn ran."""
    reply: str
    """Plain text that stands on its own. Empty where the advisor has nothing to add."""
    outcome: Outcome
    """What the turn mainly does.

    - `results` shows matches, and may ask one question
    - `no_match` says that nothing matches or that the store doesn't sell this; any cards are alternatives
    - `question` asks for something that it needs
    - `answer` answers about a product or a policy, or greets
    - `cart` changes or describes the cart
    - `order` concerns an order
    - `declined` turns down abuse or something unrelated to the store
    - `noted` records an event
    """
    cards: list[Pick]
    """In the order that ordinals count in."""
    suggestions: tuple[str, ...]
    """Messages that the shopper might send next."""
    table: Table | None
    """A comparison, for example."""
    links: tuple[Link, ...]
    fragments: tuple[str, ...]
    """HTML that an agent added under the reply, cleaned of scripts. `reply` stands alone without it."""
    model_calls: int
    """Requests made to a language model."""
    model_fallbacks: int
    """Agents that meant to use a model and answered without it."""
    state: State
    """After the turn."""


class RefusedTurn(Turn):
    """A cart event that can't be granted changes nothing, and `reply` says why."""

    refused: CartRefusal


class Problem(Shape):
    code: str
    """For programs."""
    message: str
    """For people."""


class Error(Shape):
    error: Problem
