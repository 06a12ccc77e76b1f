"""Everything that can happen to a visit. Clicks and sentences both become these."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field, JsonValue, TypeAdapter

from catalog.filters import Filter, Scalar, Side
from catalog.search import RELEVANCE
from shop.visit.values import Activity, Asker, CartLine, Frozen, Question, Requirements, VisitState

LONGEST_QUERY = 200
LONGEST_NEED = 300
LAST_PAGE = 10_000

QueryText = Annotated[str, Field(max_length=LONGEST_QUERY, pattern=r"^[^\x00]*$")]
Page = Annotated[int, Field(ge=1, le=LAST_PAGE)]


class AddFilter(Frozen):
    """A second value for one key means either."""

    type: Literal["filter_added"] = "filter_added"
    filter: Filter


class Refine(Frozen):
    """Several filters at once, exactly as given."""

    type: Literal["refined"] = "refined"
    remove: tuple[Filter, ...] = ()
    add: tuple[Filter, ...] = ()


class RemoveFilter(Frozen):
    type: Literal["filter_removed"] = "filter_removed"
    key: str
    values: tuple[Scalar, ...] = ()
    """None given: all of them."""
    side: Side | None = None


class ClearFilters(Frozen):
    type: Literal["filters_cleared"] = "filters_cleared"


class SetText(Frozen):
    type: Literal["searched"] = "searched"
    text: QueryText


class SetSort(Frozen):
    type: Literal["sorted"] = "sorted"
    sort: str


class SetPage(Frozen):
    type: Literal["paged"] = "paged"
    page: Page


class OpenSearch(Frozen):
    """The shopper arrived at a listing's address: by a link, Back or a reload."""

    type: Literal["search_opened"] = "search_opened"
    text: QueryText = ""
    filters: tuple[Filter, ...] = ()
    sort: str = RELEVANCE
    page: Page = 1


class StartSearch(Frozen):
    type: Literal["search_started"] = "search_started"


class ResumeSearch(Frozen):
    type: Literal["search_resumed"] = "search_resumed"
    id: int


class SetWishes(Frozen):
    type: Literal["wishes_set"] = "wishes_set"
    wishes: str = ""
    need: str = ""
    like: str = ""


class SetRequirements(Frozen):
    type: Literal["requirements_set"] = "requirements_set"
    requirements: Requirements


class Settle(Frozen):
    """Never ask about this key again in this search."""

    type: Literal["key_settled"] = "key_settled"
    key: str


class ShowProducts(Frozen):
    type: Literal["products_shown"] = "products_shown"
    refs: tuple[str, ...]
    search: int | None = None
    """The search that these are results of, if any."""
    more: bool = False
    append: bool = False
    """Whether they continue the numbered list of the same reply."""


class Focus(Frozen):
    type: Literal["focused"] = "focused"
    refs: tuple[str, ...]
    topics: tuple[str, ...] = ()
    activity: Activity = "product"
    favourite: str = ""


class Ask(Frozen):
    type: Literal["asked"] = "asked"
    question: Question | None


class Await(Frozen):
    """The next message may be for this agent."""

    type: Literal["awaited"] = "awaited"
    asker: Asker | None


class Remember(Frozen):
    type: Literal["remembered"] = "remembered"
    agent: str
    memory: JsonValue
    """None forgets."""


class ViewProduct(Frozen):
    type: Literal["product_viewed"] = "product_viewed"
    ref: str


class ViewOrder(Frozen):
    type: Literal["order_viewed"] = "order_viewed"
    number: int


class PickVariant(Frozen):
    type: Literal["variant_picked"] = "variant_picked"
    ref: str
    variant: int


class AddToCart(Frozen):
    type: Literal["cart_added"] = "cart_added"
    ref: str
    variant: int
    options: dict[str, str] = {}
    quantity: int = Field(default=1, ge=1)
    price: Decimal | None = None
    """What it cost when it was added; dispatch fills it in, as it does the name."""
    name: str = ""
    replaces: int | None = None
    """A variant that leaves the cart in the same step, and only if this one gets in."""
    part: bool = False
    """Whether only as many leave as get in."""


class SetQuantity(Frozen):
    type: Literal["cart_changed"] = "cart_changed"
    ref: str
    variant: int
    quantity: int = Field(ge=1)


class RemoveFromCart(Frozen):
    type: Literal["cart_removed"] = "cart_removed"
    ref: str
    variant: int | None = None
    """None: every variant of the product."""


class EmptyCart(Frozen):
    type: Literal["cart_emptied"] = "cart_emptied"


class CheckOut(Frozen):
    """The cart became this order. Nothing before it can be undone."""

    type: Literal["checked_out"] = "checked_out"
    number: int


class Discuss(Frozen):
    """What is not given stays as it was."""

    type: Literal["discussed"] = "discussed"
    order: int | None = None
    listed: tuple[int, ...] | None = None
    tools: tuple[str, ...] | None = None


class CancelOrder(Frozen):
    type: Literal["order_cancelled"] = "order_cancelled"
    number: int


class RequestReturn(Frozen):
    type: Literal["return_requested"] = "return_requested"
    number: int
    lines: tuple[int, ...]
    reason: str = ""


class LeaveMessage(Frozen):
    type: Literal["message_left"] = "message_left"
    text: str
    email: str


class Undo(Frozen):
    type: Literal["undone"] = "undone"
    step: int | None = None
    """Its place in the visit's history. None: the latest."""


class Advised(Frozen):
    """Marks a batch as the advisor's, so that 'undo' can tell it from the shopper's browsing."""

    type: Literal["advised"] = "advised"


class StartOver(Frozen):
    """Only the cart is left. It holds the cart itself, since the events before it are erased."""

    type: Literal["started_over"] = "started_over"
    cart: tuple[CartLine, ...] = ()


class Expire(Frozen):
    """Older events have expired. It holds what is left of the state, which the rest no longer lead to."""

    type: Literal["expired"] = "expired"
    state: VisitState


SearchCommand = (
    AddFilter
    | Refine
    | RemoveFilter
    | ClearFilters
    | SetText
    | SetSort
    | SetPage
    | SetWishes
    | SetRequirements
    | Settle
)
CartCommand = AddToCart | SetQuantity | RemoveFromCart | EmptyCart
OrderCommand = CancelOrder | RequestReturn | LeaveMessage
"""These change the merchant's records, and leave the visit's state as it is."""
Command = Annotated[
    SearchCommand
    | CartCommand
    | OrderCommand
    | Discuss
    | OpenSearch
    | StartSearch
    | ResumeSearch
    | ShowProducts
    | Focus
    | Ask
    | Await
    | Remember
    | Advised
    | ViewProduct
    | ViewOrder
    | PickVariant
    | CheckOut
    | StartOver
    | Expire
    | Undo,
    Field(discriminator="type"),
]
BATCH: TypeAdapter[list[Command]] = TypeAdapter(list[Command])
