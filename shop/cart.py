"""What a cart may hold, and what it costs at today's prices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from catalog.indexing import option_key
from catalog.records import Record, VariantRecord, record, records
from catalog.text import fold
from shop.errors import Refused
from shop.store import money, rounded, store
from shop.visit.commands import AddToCart, SetQuantity
from shop.visit.values import CartLine, VisitState

MOST_OF_ONE = 999
MOST_LINES = 100


@dataclass(frozen=True)
class PricedLine:
    line: CartLine
    name: str
    price: Decimal | None
    """None once the variant is no longer sold; the line then costs nothing."""
    problem: str = ""
    sku: str = ""

    @property
    def total(self) -> Decimal:
        return (self.price or Decimal(0)) * self.line.quantity

    @property
    def title(self) -> str:
        return title(self.name, self.line.options)

    @property
    def repriced(self) -> str:
        """A remark, if the price has changed since the line was added."""
        if self.price is None or self.line.price is None or money(self.line.price) == money(self.price):
            return ""
        return f"The price has changed from {money(self.line.price)} to {money(self.price)}."


@dataclass(frozen=True)
class Cart:
    lines: list[PricedLine]

    @property
    def total(self) -> Decimal:
        return sum((line.total for line in self.lines), Decimal(0))

    @property
    def count(self) -> int:
        return sum(line.line.quantity for line in self.lines)


def priced(lines: Sequence[CartLine]) -> Cart:
    products = {found.ref: found for found in records([line.ref for line in lines])}
    currency, result = store().currency, []
    for line in lines:
        product = products.get(line.ref)
        variant = _variant(product, line.variant)
        if product is None or variant is None:
            name = product.name if product else line.name or line.ref
            result.append(PricedLine(line, name, None, "No longer sold."))
        else:
            shortage = _shortage(product, variant, line.quantity, lines)
            result.append(
                PricedLine(line, product.name, rounded(variant.price, currency), shortage, variant.sku)
            )
    return Cart(result)


def title(name: str, options: Mapping[str, str]) -> str:
    return f"{name} ({', '.join(options.values())})" if options else name


def on_sale(ref: str) -> Record:
    product = record(ref)
    if product is None:
        raise Refused("unknown_product", f"No product has the ref '{ref[:50]}'.")
    return product


def has_options(options: Mapping[str, str], wanted: Mapping[str, str]) -> bool:
    own = {option_key(name): fold(value) for name, value in options.items()}
    return all(own.get(option_key(name)) == fold(value) for name, value in wanted.items())


def addition(ref: str, options: Mapping[str, str], quantity: int = 1) -> AddToCart:
    """The command that adds the one variant with these options, or a refusal that says what is missing."""
    product = on_sale(ref)
    fitting = [variant for variant in product.variants if has_options(variant.options, options)]
    if not fitting:
        raise Refused(
            "no_such_variant", f"{product.name} doesn't come in {', '.join(options.values())[:100]}."
        )
    for name in product.options:
        values = list(dict.fromkeys(variant.options.get(name, "") for variant in fitting))
        if len(values) > 1:
            raise Refused("variant_needed", f"Which {name.lower()} of {product.name}: {', '.join(values)}?")
    variant = min(fitting, key=lambda one: not one.available)
    return AddToCart(
        ref=ref, variant=variant.id, options=variant.options, quantity=quantity, price=variant.price
    )


def check(state: VisitState, command: AddToCart | SetQuantity) -> tuple[Record, VariantRecord]:
    """The command's product and variant as they are today, or a refusal."""
    product = on_sale(command.ref)
    variant = _variant(product, command.variant)
    if variant is None:
        raise Refused("no_such_variant", f"That version of {product.name} is no longer sold.")
    held = state.quantity_of(variant.id)
    if isinstance(command, SetQuantity):
        if not held:
            raise Refused("not_in_cart", f"{product.name} is not in your cart.")
        if command.quantity <= held:  # fewer is always allowed, even if still above the stock
            return product, variant
        wanted = command.quantity
    else:
        wanted = command.quantity + (0 if command.replaces == variant.id else held)
    if shortage := _shortage(product, variant, wanted, _after(state.cart, command)):
        raise Refused("out_of_stock", shortage + (f" You have {held} in your cart." if held else ""))
    if wanted > MOST_OF_ONE:
        raise Refused("too_many", f"A cart holds at most {MOST_OF_ONE} of one item.")
    replaced = command.replaces if isinstance(command, AddToCart) and not command.part else None
    leaving = any(line.variant == replaced for line in state.cart)
    if not (held or leaving) and len(state.cart) >= MOST_LINES:
        raise Refused("cart_full", f"A cart holds at most {MOST_LINES} different items.")
    return product, variant


def _variant(product: Record | None, variant: int) -> VariantRecord | None:
    return next((one for one in product.variants if one.id == variant), None) if product else None


def _after(lines: Sequence[CartLine], command: AddToCart | SetQuantity) -> list[CartLine]:
    """The lines, less what the command exchanges."""
    if not isinstance(command, AddToCart):
        return list(lines)
    return [
        line.model_copy(update={"quantity": max(line.quantity - command.quantity, 0) if command.part else 0})
        if line.variant == command.replaces
        else line
        for line in lines
    ]


def _shortage(product: Record, variant: VariantRecord, wanted: int, lines: Sequence[CartLine]) -> str:
    """Of `lines`, those that share the variant's stock count too."""
    sharing = {one.id for one in product.variants if variant.pool and one.pool == variant.pool}
    others = sum(line.quantity for line in lines if line.variant in sharing - {variant.id})
    if variant.limit is None or wanted + others <= variant.limit:
        return ""
    if others and variant.limit:
        return f"Only {variant.limit} left of {product.name}, in all its versions together."
    name = title(product.name, variant.options)
    return f"Only {variant.limit} left of {name}." if variant.limit else f"{name} is sold out."
