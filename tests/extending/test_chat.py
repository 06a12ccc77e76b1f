import re

import pytest
from django.core.management import CommandError

from advisor.models import Turn
from catalog import version
from catalog.models import Product
from shop.models import Order, Visit
from shop.orders.access import DEMO_USERNAME
from tests.extending.talking import talk


def test_it_shows_each_agent_remembers_the_visit_and_keeps_nothing(orders, valkey):
    lines = ["green lamps", "", "/buy 1", "/buy shirt size=M", "/tick price<50", "/untick color", "/state"]
    found, _, _, ticked, _, state, agent, _, fresh, _ = talk(
        *lines, "/agent response", "/new", "/state", "/quit", "never read"
    )
    assert re.search(r"filter +[\d.,]+ ms +commands: refined", found)
    assert "1. Heron Lamp, $77" in found
    assert "acknowledgement" in ticked
    assert all(part in state for part in ("Lamps, under $50", "1 × Heron Lamp", "1 × Breeze (M)"))
    assert ('"reply"' in agent, "Lamp" in fresh) == (True, False)
    assert (Visit.objects.count(), Turn.objects.count(), valkey.llen("celery")) == (0, 0, 0)


def test_a_yes_is_heard_but_no_order_is_cancelled(orders):
    orders.shirt.customer.username = DEMO_USERNAME
    orders.shirt.customer.save()
    assert "order_cancelled" in talk("/new demo", "cancel order 1002", "yes")[-1]
    assert Order.objects.get(number=1002).status == "placed"


def test_a_bad_line_is_refused_and_the_next_is_read(orders):
    refusals = {
        "/dance": "There is no /dance",
        "/tick color": "Write /tick KEY",
        "/tick flavour mint": "no filter called",
        "/buy lamp M": "Write /buy",
        "/open 9": "No product has the ref",
        "/agent cart": "none has",
        "/new demo": "no demo customer",
        "a" * 1001: "at most 1,000",
        "a\0b": "not text",
        "/help": "/untick KEY",
    }
    for shown, wanted in zip(talk(*refusals), refusals.values(), strict=True):
        assert wanted in shown


def test_the_catalog_cannot_command_the_terminal(orders):
    Product.objects.filter(ref="lamp").update(name="[/red]Heron\x1b]0;x\x07\x9b2J\u202e :smile:")
    version.bump()
    shown = "".join(talk("lamps \x1b[2J", "/buy lamp", "/state", "/agent response"))
    assert "[/red]Heron�]0;x��2J� :smile:" in shown
    assert shown.replace("\n", "").isprintable()


def test_an_empty_store_is_explained(db):
    with pytest.raises(CommandError, match="load_demo"):
        talk("hello")
