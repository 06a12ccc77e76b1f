import pytest
from django.core import mail

from shop.accounts import browsers, limits
from shop.errors import Refused
from shop.throttle import Limit
from tests.accounts.people import NEW_PASSWORD, PASSWORD, reset_link, shopping, sign_in, sign_up, who
from tests.storefront.shelves import Tab


def elsewhere():
    return Tab(REMOTE_ADDR="127.0.0.2")


def guess(address, tab=None):
    return {sign_in(tab or Tab(), address, "wrong").status_code for _ in range(limits.PASSWORDS.most)}


def guess_from_everywhere(address):
    """The number of passwords that were checked."""
    tabs = (Tab(REMOTE_ADDR=f"127.0.1.{n}") for n in range(limits.STRANGERS.most + 3))
    return [sign_in(tab, address, "wrong").status_code for tab in tabs].count(200)


def used_before(*users):
    tab = Tab()
    for user in users:
        sign_in(tab, user.email)
        tab.post("/account/sign-out/")
    return tab


def test_a_limit_says_when_it_ends_and_can_be_switched_off(valkey, settings):
    limit = Limit("knocks", most=1, minutes=2)
    limit.count("door")
    [key] = valkey.keys("throttle:*")
    valkey.expire(key, 50)
    with pytest.raises(Refused, match=r"Too many knocks\. Try again in 1 minute\."):
        limit.count("door")
    assert 0 < valkey.ttl(key) <= 50
    limit.count("window")
    settings.FLOORWALKER_RATE_LIMITS = False
    limit.count("door")


@pytest.mark.parametrize("address", ["ada@example.com", "nobody@example.com"])
def test_wrong_passwords_hold_up_that_account_in_that_network(ada, bob, address):
    assert guess(address.upper()) == {200}
    tab = Tab()
    sign_in(tab, address, "")
    refused = sign_in(tab, address)
    assert (refused.status_code, who(tab)) == (429, "")
    assert "Too many wrong passwords for this account. Try again in" in refused.text
    assert sign_in(tab, bob.email).status_code == 302


def test_right_passwords_and_a_reset_clear_the_count(ada):
    assert {sign_in(Tab(), ada.email).status_code for _ in range(limits.PASSWORDS.most + 1)} == {302}
    guess(ada.email)
    tab = Tab()
    tab.post(tab.get(reset_link(ada.email)).url, NEW_PASSWORD)
    assert sign_in(tab, ada.email, NEW_PASSWORD["new_password1"]).status_code == 302


def test_a_stranger_in_one_network_never_locks_a_customer_out(ada, valkey):
    checked = 0
    for _ in range(6):  # an hour, in which the shorter counts run out
        checked += [sign_in(Tab(), ada.email, "wrong").status_code for _ in range(6)].count(200)
        valkey.delete(*(key for key in valkey.keys("throttle:*") if valkey.ttl(key) <= 600), "none")
    assert checked == limits.PASSWORDS_AN_HOUR.most < limits.STRANGERS.most / 2
    assert sign_in(elsewhere(), ada.email).status_code == 302


@pytest.mark.parametrize("address", ["ada@example.com", "nobody@example.com"])
def test_guessing_from_many_networks_is_limited(ada, address):
    assert guess_from_everywhere(address) == limits.STRANGERS.most


def test_no_stranger_locks_out_a_browser_that_has_signed_in_before(ada, bob):
    own, bobs = used_before(ada, bob), used_before(bob)
    guess_from_everywhere(ada.email)
    for number in range(limits.SIGN_INS.most):  # and in the customer's own network
        sign_in(Tab(), f"user{number}@example.com")
    assert [sign_in(tab, ada.email).status_code for tab in (bobs, own)] == [429, 302]


def test_a_reset_link_lets_a_new_browser_in_while_the_guessing_goes_on(ada):
    tab = Tab()
    tab.post(tab.get(reset_link(ada.email)).url, NEW_PASSWORD)
    guess_from_everywhere(ada.email)
    assert "reset your password" in sign_in(elsewhere(), ada.email).text
    assert sign_in(tab, ada.email, NEW_PASSWORD["new_password1"]).status_code == 302


def test_a_known_browser_is_limited_too_and_is_not_known_to_a_new_password(ada):
    first, second = used_before(ada), used_before(ada)
    assert (guess(ada.email, first), sign_in(first, ada.email).status_code) == ({200}, 429)
    ada.set_password("nine blue teapots")
    ada.save()
    guess(ada.email)
    assert sign_in(second, ada.email, "nine blue teapots").status_code == 429


@pytest.mark.parametrize("cookie", ["", "a.b", "..|", "é.é"])
def test_a_made_up_cookie_is_a_strangers(ada, cookie):
    guess(ada.email)
    tab = Tab()
    tab.cookies[browsers.COOKIE] = cookie
    assert sign_in(tab, ada.email).status_code == 429


def test_admins_sign_in_shares_the_count_and_knows_its_browsers(ada):
    ada.is_staff = True
    ada.save()
    own, form = Tab(), {"username": ada.email, "password": PASSWORD}
    own.post("/admin/login/", form)
    own.post("/admin/logout/")
    guess(ada.email)
    assert [tab.post("/admin/login/", form).status_code for tab in (Tab(), own)] == [429, 302]


def test_changing_a_password_has_a_count_that_no_stranger_reaches(ada):
    ada.is_staff = True
    ada.save()
    tab, wrong = shopping(ada), {"old_password": "wrong", **NEW_PASSWORD}
    del tab.cookies[browsers.COOKIE]
    guess(ada.email)
    assert {tab.post("/account/password/", wrong).status_code for _ in range(limits.PASSWORDS.most)} == {200}
    for address in ("/account/password/", "/admin/password_change/"):
        assert "Too many wrong" in tab.post(address, wrong | {"old_password": PASSWORD}).text


@pytest.mark.parametrize(
    ("limit", "attempt"),
    [
        (limits.SIGN_INS, sign_in),
        (limits.SIGN_UPS, sign_up),
        (limits.RESETS, lambda tab, address: tab.post("/account/reset/", {"email": address})),
    ],
)
def test_one_client_is_held_up_and_another_is_not(limit, attempt):
    statuses = [attempt(Tab(), f"user{n}@example.com").status_code for n in range(limit.most + 1)]
    assert statuses.index(429) == limit.most
    assert attempt(elsewhere(), "other@example.com").status_code < 400


def test_one_mailbox_is_not_flooded(ada):
    for _ in range(limits.RESET_MAILS.most):
        reset_link(ada.email)
    assert elsewhere().post("/account/reset/", {"email": ada.email}).status_code == 429
    assert len(mail.outbox) == limits.RESET_MAILS.most
