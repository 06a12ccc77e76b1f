"""The API's events, and the commands that they stand for. The classes' docstrings are published."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter, WithJsonSchema

from catalog.filters import LONGEST_VALUE, MOST_VALUES, Filter, Operator, Scalar
from shop import cart
from shop.api.shapes import Shape
from shop.errors import Refused
from shop.visit import commands as c
from shop.visit.dispatch import MOST_FILTERS
from shop.visit.values import VisitState

Name = Annotated[str, Field(min_length=1, max_length=255, pattern=r"^[^\x00]*$")]
# A ref or a size may be sent as a number, and is read as its digits.
Label = Annotated[Name, WithJsonSchema({"anyOf": [TypeAdapter(Name).json_schema(), {"type": "number"}]})]


class _Event(Shape):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


class FilterAdded(_Event):
    """A second value for a key means either. A bound replaces its own side."""

    type: Literal["filter_added"]
    key: Label
    """`price`, `brand`, `category`, `available`, `on_sale`, `text` (a word in the title, handle, tags or
    description), or an attribute or option in lower snake case."""
    value: Scalar | tuple[Scalar, ...] = Field(
        description=f"Matches without regard to case. A search holds at most {MOST_FILTERS} filters, "
        f"each of {MOST_VALUES} values of {LONGEST_VALUE} characters."
    )
    operator: Operator = "=="
    """`in` and `not in` take a list."""


class FilterRemoved(_Event):
    type: Literal["filter_removed"]
    key: Label
    value: bool | float | Name | tuple[bool | float | Name, ...] | None = None
    """Without one, every value of the key is removed."""


class FiltersCleared(_Event):
    """Clears the search words too."""

    type: Literal["filters_cleared"]


class Searched(Shape):
    type: Literal["searched"]
    text: c.QueryText


class Sorted(Shape):
    type: Literal["sorted"]
    sort: str
    """`relevance`; or `name`, `price` or a number's key, with `-` in front for descending."""


class Paged(_Event):
    type: Literal["paged"]
    page: c.Page


class ProductViewed(_Event):
    """The product becomes what "it" means."""

    type: Literal["product_viewed"]
    ref: Label


class CartAdded(_Event):
    type: Literal["cart_added"]
    ref: Label
    options: dict[Name, Label] = {}
    """Enough to settle one variant."""
    quantity: int = Field(
        default=1,
        ge=1,
        strict=True,
        description=f"A cart holds at most {cart.MOST_LINES} lines, and {cart.MOST_OF_ONE} of one item.",
    )


class CartRemoved(_Event):
    """Removes every line of the product that has these options."""

    type: Literal["cart_removed"]
    ref: Label
    options: dict[Name, Label] = {}


class Undone(_Event):
    """Takes back the last change to the search or the cart."""

    type: Literal["undone"]


Event = Annotated[
    FilterAdded
    | FilterRemoved
    | FiltersCleared
    | Searched
    | Sorted
    | Paged
    | ProductViewed
    | CartAdded
    | CartRemoved
    | Undone,
    Field(discriminator="type"),
]


def commands_for(event: Event, state: VisitState) -> list[c.Command]:
    match event:
        case FilterAdded():
            return [c.AddFilter(filter=Filter(key=event.key, operator=event.operator, value=event.value))]
        case FilterRemoved(value=value):
            values = () if value is None else value if isinstance(value, tuple) else (value,)
            return [c.RemoveFilter(key=event.key.lower(), values=values)]
        case CartAdded():
            return [cart.addition(event.ref, event.options, event.quantity)]
        case CartRemoved():
            lines = [line for line in state.cart if line.ref == event.ref]
            lines = [line for line in lines if cart.has_options(line.options, event.options)]
            if not lines:
                raise Refused("not_in_cart", f"{cart.on_sale(event.ref).name} is not in your cart.")
            return [c.RemoveFromCart(ref=line.ref, variant=line.variant) for line in lines]
        case _:  # the command has the event's own type and fields
            return c.BATCH.validate_python([dict(event)])
