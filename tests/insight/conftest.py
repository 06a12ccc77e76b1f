import pytest
from django.contrib.auth.models import Permission, User
from django.test import Client

from shop.models import ShippingMethod, Store
from tests.advisor.conftest import chat  # noqa: F401
from tests.catalogs import product, stock
from tests.llm.conftest import _only_loopback, server, use  # noqa: F401


@pytest.fixture(autouse=True)
def _shop(chat):  # noqa: F811
    Store.objects.create(payment_instructions="Pay within 14 days.")
    ShippingMethod.objects.create(name="Standard", price=6, countries="US")
    stock(
        product("mug", "Enamel mug", price=12, category="Mugs", brand="Larkmoor"),
        product("lamp", "Desk lamp", price=60, category="Lamps"),
        product("boot", "Hill boot", price=90, category="Boots"),
    )


@pytest.fixture
def staff():
    """`staff("view_demand", ...)` gives a signed-in client with only those permissions."""

    def sign_in(*codenames):
        user = User.objects.create(username=f"clerk{User.objects.count()}", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        client = Client()
        client.force_login(user)
        return client

    return sign_in
