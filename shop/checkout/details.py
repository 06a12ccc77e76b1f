"""What a shopper tells checkout. The fields of Address are those of an order."""

from shop.visit.values import Frozen


class Address(Frozen):
    email: str
    name: str
    street: str
    street2: str = ""
    city: str
    region: str = ""
    postcode: str = ""
    country: str


class Details(Frozen):
    address: Address
    method: int | None = None
    """A shipping method's id. None, or one that is not on offer, means the cheapest."""
    code: str = ""
    provider: str = ""
    """The way to pay that was last tried, for the review to offer again."""
