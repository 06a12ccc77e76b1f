import pytest
from django.contrib.auth.models import Permission, User
from django.test import Client

from tests.catalogs import product, stock, variant
from tests.orders.making import make_order


@pytest.fixture
def order(db):
    """Two of five shirts and one of five pairs of socks, unpaid: $50."""
    stock(product("shirt", variants=[variant(20, stock=5, Size="M")]), product("socks", price=10, stock=5))
    return make_order(lines=[("shirt", {"Size": "M"}, 2), ("socks", {}, 1)])


@pytest.fixture
def staff(db):
    """`staff(*permissions)` gives a signed-in client."""

    def sign_in(*permissions, is_staff=True):
        user = User.objects.create(username=f"clerk{User.objects.count()}", is_staff=is_staff)
        user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        client = Client()
        client.force_login(user)
        return client

    return sign_in


@pytest.fixture
def merchant(staff):
    return staff("change_order")


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    """`with committed():` runs what waits for the commit, such as e-mail."""
    return lambda: django_capture_on_commit_callbacks(execute=True)
