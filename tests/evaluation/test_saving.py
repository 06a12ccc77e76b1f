import pytest
from django.contrib.auth.models import User

from advisor.evaluation.anonymising import scrubber
from advisor.evaluation.running import evaluate
from catalog.filters import Filter
from shop import cart
from shop.models import Order, Visit
from shop.visit import commands as c
from shop.visit import dispatch
from tests.evaluation.faults import adds_one_too_many, planted


def address(chat):
    return f"/admin/advisor/conversation/{chat.visit}/case/"


def test_a_saved_conversation_passes_until_an_agent_changes(robin, staff, written):
    robin.click(cart.addition("socks", {}, 2))
    dispatch.start_over(robin.visit)
    robin.say("shirts under $50")
    robin.click(c.AddFilter(filter=Filter(key="color", value="Yellow")), c.SetSort(sort="price"))
    robin.say("add the Heron Lamp to my cart")
    response = staff("view_conversation").get(address(robin))
    assert response["Content-Disposition"].startswith('attachment; filename="saved-')
    [case] = written(response.content)
    assert (case.catalog, case.steps[-1].in_cart) == ("store", [["socks", 2], ["lamp", 1]])
    assert case.steps[-1].filters == ["category == Shirts", "color == Yellow", "price < 50"]
    assert evaluate([case])[0].status == "passed"
    with planted("cart", adds_one_too_many):
        assert evaluate([case])[0].first_failed.blame.agent == "cart"


def test_personal_details_stay_out_of_it(robin, staff, written):
    User.objects.filter(username="robin@example.com").update(first_name="Robin", last_name="Quillon")
    Order.objects.filter(number=1001).update(city="Zennor")
    robin.say("lamps")
    robin.say("where is order 1001, parcel PP4471GB to zennor? quillon here, on +44 20 7946 0958")
    robin.say("I want to leave a message")
    robin.say("my landlord Ferris has the spare key")
    robin.say("no")
    robin.click(c.SetText(text="r.q@example.org"), c.ViewOrder(number=1002))
    robin.say("show me shirts")
    text = staff("view_conversation").get(address(robin)).text
    private = (
        "1001",
        "1002",
        "pp4471gb",
        "zennor",
        "quillon",
        "7946",
        "ferris",
        "example.",
        str(robin.visit),
    )
    assert [one for one in private if one in text.lower()] == []
    assert evaluate(written(text))[0].status == "passed"


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("my name is ada okafor and I need boots", "my name is [private] and I need boots"),
        ("Hi, I'm Ada Okafor. I'm looking for boots", "Hi, I'm [private]. I'm looking for boots"),
        (
            "order #88123 is late, my password is hunter2",
            "order #[private] is late, my password is [private]",
        ),
        ("order 2 of the Heron Lamp under 1000", "order 2 of the Heron Lamp under 1000"),
    ],
)
def test_a_guest_has_no_record_to_go_by(db, said, kept):
    assert scrubber(Visit.objects.create())(said) == kept


def test_only_staff_who_may_read_a_conversation_can_save_it(robin, staff, client):
    assert staff("view_conversation").get(address(robin)).status_code == 302  # nothing was said yet
    robin.say("hello")
    assert [one.get(address(robin)).status_code for one in (client, staff("view_turn"))] == [302, 403]
