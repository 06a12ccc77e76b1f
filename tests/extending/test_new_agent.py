"""tests/demo/test_tutorial.py plays what it writes."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from advisor.registry import agents
from advisor.scaffolding import writing


@pytest.fixture
def new_agent(outside, monkeypatch):
    monkeypatch.setattr(writing, "CHECKOUT", outside.root)
    (outside.root / "manage.py").touch()

    def run(name, app="myshop"):
        out = StringIO()
        call_command("new_agent", name, app=app, stdout=out, skip_checks=True)
        return out.getvalue()

    return run


def test_an_app_is_started_and_added_to(new_agent, outside):
    assert "export FLOORWALKER_APPS=myshop" in new_agent("gift_wrap")
    new_agent("agent")
    outside.install()
    assert "export" not in new_agent("none")
    outside.install()
    assert {"gift_wrap", "agent", "none"} <= agents().keys()


def test_bad_and_taken_names_are_refused(new_agent, outside):
    for name in ("Gift", "gift-wrap", "../up", "", "a" * 51, "class", "cart", "gift_model", "photo"):
        with pytest.raises(CommandError, match="An agent cannot be named"):
            new_agent(name)
    for app in ("my-shop", "../up", "json", "shop", "auth", "import"):
        with pytest.raises(CommandError, match=r"An app cannot be named|is in use"):
            new_agent("gift_wrap", app)
    assert not (outside.root / "myshop").exists()


@pytest.mark.parametrize("mine", ["myshop/cases/gift_wrap.yaml", "myshop/agents.py", "myshop/tests"])
def test_nothing_is_overwritten_hidden_or_left_half_done(new_agent, outside, mine):
    outside.install({mine: "# mine"})
    with pytest.raises(CommandError, match=mine):
        new_agent("gift_wrap")
    assert (outside.root / mine).read_text() == "# mine"
    assert not list(outside.root.glob("myshop/agents/*"))
