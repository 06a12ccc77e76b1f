import pytest
from django.core import checks
from django.core.exceptions import ImproperlyConfigured

from advisor.checks import errors
from shop.site import environment

HEAD = "from advisor.public import *\nclass Done(Result):\n  def answer(self): ...\n"


def agent(kind="Mine", **parts):
    parts = {"name": "'mine'", "phase": "Phase.ANALYST", "examples": "('hi',)", "run": "print"} | parts
    return f"class {kind}(Agent):\n" + "".join(f"  {key} = {code}\n" for key, code in parts.items() if code)


def tool(name="mine", parameters="", doing="('Doing')"):
    return f"@tool{doing}\ndef {name}({parameters}) -> Done: ...\n"


WRONG = {
    "agents": {
        agent(
            phase="'analyst'"
        ): "myshop.agents.Mine has the unknown phase 'analyst': use one of Phase.READER",
        agent(phase="Phase.LATER"): "myshop.agents cannot be imported: AttributeError: ",
        agent(phase="Phase.RESPONSE"): "too late to add to the reply",
        agent(phase="Phase.READER"): "use a later phase",
        agent(needs="('filters',)"): "needs 'filters', which is no agent. Did you mean 'filter'?",
        agent(needs="('cart',)"): "needs 'cart', which runs later, in Phase.EXECUTOR",
        agent(needs="'filter'"): "must give its needs as a tuple",
        agent(needs="('b',)") + agent("B", name="'b'", needs="('mine',)"): "'mine' needs 'b'",
        agent(name="'cart'"): "Two agents are named 'cart': myshop.agents.Mine and advisor.agents.cart.",
        agent(name="'My agent'"): "has the name 'My agent': a name is up to 50",
        agent(name=""): "has the name None",
        agent(run=""): "must define run",
        agent(examples=""): "would never run",
        agent(queue="'mail'"): "no worker serves it",
        agent(output="dict"): "a subclass of Finding",
        agent(__init__="lambda self: 1 / 0"): "myshop.agents.Mine() fails: ZeroDivisionError",
        "import nowhere": "ModuleNotFoundError: No module named 'nowhere' (line 4).",
        "def (": "SyntaxError",
    },
    "tools": {
        tool(
            "list_orders"
        ): "Two tools are named 'list_orders', in myshop.tools and advisor.tools.list_orders.",
        tool("Mine"): "needs another name",
        tool(parameters="order"): "must give each parameter a type",
        tool(parameters="size: bytes"): "takes 'size' of a type that no source and no tool gives",
        tool(doing=""): "A tool says what it is doing",
        tool(doing="('Doing', examples='hi')"): "as a list of strings",
    },
}


@pytest.mark.parametrize("part", WRONG)
def test_a_wrong_declaration_is_named(outside, part):
    for code, message in WRONG[part].items():
        outside.install({f"myshop/{part}.py": HEAD + code})
        [error] = errors()
        assert message in error.msg


def test_django_reports_each_mistake_and_no_base_class(outside):
    base = "class Base(Agent): ...\n" + agent().replace("(Agent)", "(Base)")
    outside.install({"myshop/agents.py": HEAD + base})
    assert checks.run_checks() == []
    outside.install({"myshop/agents.py": HEAD + agent(name="1", phase="1"), "myshop/tools.py": "1 / 0"})
    assert sorted(one.id for one in checks.run_checks()) == ["advisor.E002", "advisor.E002", "advisor.E003"]


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [
        ("AGENTS_OFF", ["followup"], "'followup', which is no agent. Did you mean 'follow_up'?"),
        ("AGENTS_OFF", ["response"], "without which no turn can be answered"),
        ("AGENTS_OFF", ["reader"], "without which no turn can be answered"),
        (
            "MODELS",
            {"FLOORWALKER_READR_MODEL": "a", "FLOORWALKER_PHOTO_MODEL": "b"},
            "Did you mean 'reader'?",
        ),
    ],
)
def test_a_wrong_setting_is_named(settings, setting, value, message):
    setattr(settings, f"FLOORWALKER_{setting}", value)
    [error] = errors()
    assert message in error.msg


@pytest.mark.parametrize("app", ["nowhere", "./myshop"])
def test_an_app_that_is_not_there_is_named(monkeypatch, app):
    monkeypatch.setenv("FLOORWALKER_APPS", app)
    with pytest.raises(ImproperlyConfigured, match="which Python cannot find"):
        environment.apps("FLOORWALKER_APPS")
