from django.contrib.auth.models import User
from django.urls import reverse

from advisor.agent import Finding
from advisor.planning.tool import Cannot, Result, saying, tool
from shop.advice import Link
from shop.orders.access import Owner, orders_of


class Customer(Result):
    """The tools for orders take this, and only this tool makes one."""

    owner: Owner
    name: str
    email: str
    """Empty for a guest."""
    orders: int

    def answer(self) -> Finding:
        orders = f"{self.orders or 'no'} order{'' if self.orders == 1 else 's'}"
        if not self.email:
            return saying(f"You're here as a guest, with {orders} in this visit.", links=(sign_in(),))
        who = f"{self.name} ({self.email})" if self.name else self.email
        account = Link(text="Your account", url=reverse("account"))
        return saying(f"You're signed in as {who}, and have {orders} with us.", links=(account,))


def sign_in() -> Link:
    return Link(text="Sign in", url=reverse("sign_in"))


@tool("Checking who is signed in")
def customer_profile(owner: Owner) -> Customer:
    """Who is signed in."""
    user, orders = User.objects.filter(pk=owner.customer or 0).first(), orders_of(owner).count()
    if user:
        return Customer(
            owner=owner, name=user.get_full_name(), email=user.email or user.username, orders=orders
        )
    if not orders:
        raise Cannot(
            "Please sign in, so that I can see your orders. If you bought as a guest, open the link in your "
            "confirmation e-mail and ask me there.",
            links=(sign_in(),),
        )
    return Customer(owner=owner, name="", email="", orders=orders)
