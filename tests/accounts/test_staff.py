"""Nobody in admin grants more than they hold, or has power over someone who holds more."""

import pytest
from django.contrib.auth.models import Group, Permission, User
from django.test import Client

from shop.models import CustomerMessage
from tests.accounts.people import PASSWORD

STAFF, CUSTOMERS, GROUPS = "/admin/auth/user/", "/admin/shop/customer/", "/admin/auth/group/"
VERBS = ("view", "add", "change", "delete")
OVER_STAFF = [f"{verb}_{model}" for verb in VERBS for model in ("user", "group")]
OVER_CUSTOMERS = [f"{verb}_customer" for verb in VERBS]
NEW = dict.fromkeys(["password1", "password2"], "nine blue teapots")


def ids(*codenames):
    return list(Permission.objects.filter(codename__in=codenames).values_list("pk", flat=True))


def member(name, *codenames, groups=(), **fields):
    user = User.objects.create_user(name, f"{name}@example.com", PASSWORD, **{"is_staff": True} | fields)
    user.user_permissions.set(ids(*codenames))
    user.groups.set(groups)
    return user


def group(name, *codenames):
    made = Group.objects.create(name=name)
    made.permissions.set(ids(*codenames))
    return made


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def form_of(user, **changes):
    return {
        "username": user.username,
        "email": user.email,
        "is_active": "on",
        **({"is_staff": "on"} if user.is_staff else {}),
        "user_permissions": [one.pk for one in user.user_permissions.all()],
        "date_joined_0": "2020-01-01",
        "date_joined_1": "9:00",
    } | changes


def stored():
    users = User.objects.order_by("pk", "groups", "user_permissions")
    fields = ("username", "email", "password", "is_active", "is_staff", "is_superuser")
    groups = Group.objects.order_by("pk", "permissions").values_list("name", "permissions")
    return list(users.values_list(*fields, "groups", "user_permissions")), list(groups)


def attempts(client, address, user):
    """Every way to change or delete an account from one list."""
    own = f"{address}{user.pk}"
    client.post(f"{own}/change/", form_of(user, email="mine@example.com"))
    client.post(f"{own}/change/", form_of(user, is_active=""))
    client.post(f"{own}/password/", NEW)
    client.post(f"{own}/password/", NEW | {"usable_password": "false", "unset-password": "1"})
    client.post(f"{own}/delete/", {"post": "yes"})
    client.post(address, {"action": "delete_selected", "_selected_action": user.pk, "post": "yes"})


@pytest.fixture
def manager():
    return member("manager", *OVER_STAFF, "change_product")


SENIORS = {
    "the owner": lambda: member("owner", is_superuser=True),
    "with a permission": lambda: member("senior", "change_order"),
    "through a group": lambda: member("senior", groups=[group("Orders", "change_order")]),
    "deactivated": lambda: member("senior", "change_order", is_active=False),
    "off the staff for now": lambda: member("senior", "change_order", is_staff=False),
    "a superuser off the staff": lambda: member("senior", is_superuser=True, is_staff=False),
}


@pytest.mark.parametrize("who", SENIORS)
def test_someone_who_holds_more_can_only_be_looked_at(manager, who):
    senior, client = SENIORS[who](), signed_in(manager)
    before = stored()
    for address in (STAFF, CUSTOMERS):
        attempts(client, address, senior)
    assert stored() == before
    page = client.get(f"{STAFF}{senior.pk}/change/").text
    assert (senior.email in page, senior.password[-20:] in page) == (True, False)


def test_nobody_grants_what_they_lack(manager):
    client, junior = signed_in(manager), member("junior")
    orders, own = group("Orders", "change_order"), group("Catalog", "change_product")
    before = stored()
    for user in (manager, junior):
        for more in (
            {"is_superuser": "on"},
            {"user_permissions": ids("change_order")},
            {"groups": orders.pk},
        ):
            client.post(f"{STAFF}{user.pk}/change/", form_of(user, **more))
    more = {"name": "More", "permissions": ids("change_product", "change_order")}
    for address in (f"{GROUPS}add/", f"{GROUPS}{own.pk}/change/"):
        assert "Select a valid choice" in client.post(address, more).text
    assert stored() == before

    client.post(f"{STAFF}add/", {"username": "new", "is_superuser": "on", "groups": orders.pk, **NEW})
    new = User.objects.get(username="new")
    assert (new.is_staff, new.get_all_permissions()) == (True, set())


def test_a_group_is_closed_where_it_or_a_member_holds_more(manager):
    client, shared = signed_in(manager), group("Catalog", "change_product")
    member("senior", "change_order", groups=[shared])
    closed = [shared.pk, group("Orders", "change_order").pk]
    before = stored()
    for pk in closed:
        assert client.post(f"{GROUPS}{pk}/change/", {"name": "Emptied"}).status_code == 403
        assert client.post(f"{GROUPS}{pk}/delete/", {"post": "yes"}).status_code == 403
        client.post(GROUPS, {"action": "delete_selected", "_selected_action": pk, "post": "yes"})
    assert stored() == before


def test_what_one_holds_can_be_granted_and_taken_back(manager):
    client, junior = signed_in(manager), member("junior")
    client.post(f"{GROUPS}add/", {"name": "Desk", "permissions": ids("view_product", "change_customer")})
    desk = Group.objects.get()
    granted = form_of(junior, groups=desk.pk, user_permissions=ids("change_product"))
    client.post(f"{STAFF}{junior.pk}/change/", granted)
    assert junior.get_all_permissions() == {
        "catalog.view_product",
        "catalog.change_product",
        "shop.change_customer",
    }
    assert client.post(f"{STAFF}{junior.pk}/password/", NEW).status_code == 302
    client.post(f"{GROUPS}{desk.pk}/delete/", {"post": "yes"})
    client.post(f"{STAFF}{junior.pk}/delete/", {"post": "yes"})
    assert (list(User.objects.all()), Group.objects.count()) == ([manager], 0)


def test_the_owner_makes_another_superuser(manager, admin_client):
    admin_client.post(f"{STAFF}{manager.pk}/change/", form_of(manager, is_superuser="on"))
    assert User.objects.get(pk=manager.pk).is_superuser


def test_looking_after_customers_gives_no_power_over_staff(ada):
    clerk, junior = member("clerk", *OVER_CUSTOMERS), member("junior")
    client, before = signed_in(clerk), stored()
    assert [one.pk for one in client.get(CUSTOMERS).context["cl"].result_list] == [ada.pk]
    assert client.get(STAFF).status_code == 403
    for address in (STAFF, CUSTOMERS):
        attempts(client, address, junior)
    raised = form_of(ada, is_staff="on", is_superuser="on", user_permissions=ids("view_customer"))
    assert client.post(f"{CUSTOMERS}{ada.pk}/change/", raised).status_code == 302
    assert stored() == before


@pytest.mark.parametrize("held", [OVER_CUSTOMERS, OVER_STAFF])
def test_customers_are_looked_after_with_either_permission(ada, held):
    client, own = signed_in(member("clerk", *held)), f"{CUSTOMERS}{ada.pk}"
    client.post(f"{own}/change/", form_of(ada, email="new@example.com"))
    assert client.post(f"{own}/password/", NEW).url == f"{own}/change/"
    ada.refresh_from_db()
    assert (ada.email, ada.check_password(NEW["password1"])) == ("new@example.com", True)
    client.post(f"{CUSTOMERS}add/", {"username": "bea@example.com", "is_staff": "on", **NEW})
    client.post(f"{own}/delete/", {"post": "yes"})
    assert [one.username for one in User.objects.filter(is_staff=False)] == ["bea@example.com"]


def test_an_account_moves_between_the_lists_with_its_history(ada, manager):
    client = signed_in(manager)
    page = client.post(
        f"{CUSTOMERS}{ada.pk}/change/", form_of(ada, is_staff="on", _continue="1"), follow=True
    )
    assert page.request["PATH_INFO"] == f"{STAFF}{ada.pk}/change/"
    page = client.post(f"{STAFF}{ada.pk}/change/", form_of(ada, _continue="1"), follow=True)
    assert page.request["PATH_INFO"] == f"{CUSTOMERS}{ada.pk}/change/"
    assert len(client.get(f"{CUSTOMERS}{ada.pk}/history/").context["action_list"]) == 2


def test_a_link_to_a_customer_leads_to_their_page(ada):
    message = CustomerMessage.objects.create(customer=ada, email=ada.email, text="Hello")
    client, link = (
        signed_in(member("clerk", "view_customer", "view_customermessage")),
        f"{STAFF}{ada.pk}/change/",
    )
    assert link in client.get(f"/admin/shop/customermessage/{message.pk}/change/").text
    assert ada.email in client.get(link, follow=True).text
