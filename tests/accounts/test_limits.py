import pytest
from django.core import mail

from shop.accounts import limits
from shop.errors import Refused
from shop.throttle import Limit
from tests.accounts.people import NEW_PASSWORD, PASSWORD, reset_link, shopping, sign_in, sign_up, who
from tests.storefront.shelves import Tab


def elsewhere():
    return Tab(REMOTE_ADDR="127.0.0.2")


def guess(address):
    return {sign_in(Tab(), address, "wrong").status_code for _ in range(limits.PASSWORDS.most)}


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
def test_wrong_passwords_hold_up_that_account_alone(ada, bob, address):
    assert guess(address.upper()) == {200}
    tab = elsewhere()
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


def test_admins_sign_in_and_the_password_change_share_the_count(ada):
    ada.is_staff = True
    ada.save()
    tab = shopping(ada)
    for _ in range(limits.PASSWORDS.most):
        assert Tab().post("/admin/login/", {"username": ada.email, "password": "wrong"}).status_code == 200
    for refused in (
        Tab().post("/admin/login/", {"username": ada.email, "password": PASSWORD}),
        tab.post("/account/password/", {"old_password": PASSWORD, **NEW_PASSWORD}),
    ):
        assert (refused.status_code, "Too many wrong passwords" in refused.text) == (429, True)
    assert (
        "Too many wrong"
        in tab.post("/admin/password_change/", {"old_password": PASSWORD, **NEW_PASSWORD}).text
    )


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
