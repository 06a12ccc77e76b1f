"""Which order is meant, for every tool that works on one."""

from collections.abc import Callable, Sequence

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from advisor.grounding.purchases import Item, Purchase, WhichOrder, which_order
from advisor.language.reading import Goal
from advisor.language.scene import Scene
from advisor.planning.source import Heard, source
from advisor.planning.tool import Cannot, Missing
from advisor.tools.customer_profile import Customer
from advisor.tools.phrases import contents
from shop.advice import Link
from shop.describing import listed
from shop.models import Order, OrderLine
from shop.orders.access import Owner, orders_of
from shop.visit.commands import Discuss
from shop.visit.state import changed

MOST_SEARCHED = 50
MOST_OFFERED = 5
ORDERING = (
    r"(?:re)?order\w*|packages?|parcels?|deliver\w*|ship\w*|track\w*|arriv\w*|refund|return\w*|"
    r"dispatch\w*|courier|purchase\w*|bought|received|receipt|invoice|came|coming|get here|show up|turn up|"
    r"sent|status|eta|cancel|charged"
)


def whole_orders(owner: Owner) -> QuerySet[Order]:
    return orders_of(owner).prefetch_related("lines", "shipments")


def _with_named_lines(earlier: WhichOrder, reply: WhichOrder) -> WhichOrder:
    return changed(reply, lines=reply.lines or earlier.lines)


@source("message", "order", ask="Which order do you mean?", merge=_with_named_lines)
def order_named(heard: Heard) -> WhichOrder | None:
    purchases = [_purchase(order) for order in whole_orders(heard.owner)[:MOST_SEARCHED]]
    figures = [int(t.number) for t in heard.phrase.tokens if t.number and t.number < 2**31]
    older = whole_orders(heard.owner).filter(number__in=set(figures) - {one.number for one in purchases})
    purchases += map(_purchase, older)
    bare = heard.answering or heard.state.talk.tools == ("list_orders",)
    return which_order(heard.phrase, Scene(heard.state), purchases, timezone.localdate(), bare_places=bare)


@source("conversation", "order")
def order_spoken_of(heard: Heard) -> WhichOrder | None:
    state = heard.state
    latest = state.talk.orders[:1]
    if (
        not latest
        or latest == (state.open_order,)
        or (len(state.talk.listed) > 1 and state.talk.tools == ("list_orders",))
    ):
        return None
    points_back = heard.phrase.says("it|that|them|those|they")
    return WhichOrder(numbers=latest) if state.activity == "order" or points_back else None


@source("page", "order")
def order_on_page(heard: Heard) -> WhichOrder | None:
    return WhichOrder(numbers=(heard.state.open_order,)) if heard.state.open_order else None


@source("shopper", "order")
def any_order(heard: Heard) -> WhichOrder | None:
    """'My order', with no word of which."""
    return WhichOrder(numbers=None) if heard.phrase.says(ORDERING) else None


def one_order(customer: Customer, which: WhichOrder | None, suits: Callable[[Order], object]) -> Order:
    """Of several that fit the words, the only one that `suits` the purpose. Else the shopper is asked."""
    own = whole_orders(customer.owner)
    if not customer.orders:
        raise Cannot("You have no orders with us yet.")
    fitting = own if which is None or which.numbers is None else own.filter(number__in=which.numbers)
    orders = list(fitting[:MOST_SEARCHED])
    if not orders:
        words = which.words if which and which.words else "like that"
        raise Cannot(f"I can't find an order of yours {words}.", then=Goal(tool="list_orders"))
    orders = [order for order in orders if suits(order)] or orders
    if len(orders) == 1:
        return orders[0]
    offered = orders[:MOST_OFFERED]
    raise Missing(
        "which",
        f"Which order do you mean: {listed([f'{one.number} ({contents(one)})' for one in offered], 'or')}?",
        suggestions=tuple(str(one) for one in offered),
        commands=(Discuss(listed=tuple(one.number for one in offered)),),
    )


def named_lines(lines: Sequence[OrderLine], which: WhichOrder | None) -> list[OrderLine]:
    """Those that the shopper named, or else all."""
    return [line for line in lines if which and line.pk in which.lines] or list(lines)


def link_to(number: int) -> Link:
    return Link(text=f"Order {number}", url=reverse("order", args=[number]))


def _purchase(order: Order) -> Purchase:
    items = [
        Item(line.pk, line.ref, " ".join([line.name, *line.options.values()])) for line in order.lines.all()
    ]
    codes = [shipment.tracking_number for shipment in order.shipments.all()]
    return Purchase(order.number, timezone.localdate(order.placed), order.status, items, codes)
