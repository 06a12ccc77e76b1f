"""One agent file and one tool file, and no other edit."""

import re

import pytest
from django.urls import reverse

from advisor import public
from advisor.agent import fact
from advisor.evaluation.playing import Chat
from advisor.models import Turn
from advisor.registry import agents
from catalog.models import Product
from shop.advice import LONGEST_FRAGMENT, Answer, advisor
from shop.launcher.places import CODE_ROOT
from shop.views import frames
from tests.extending.outside import files_in
from tests.llm.scripted import fail, say

AGENT = """
    from advisor.public import Agent, Filter, Phase, commands, fragment, record, saying

    class Weather(Agent):
        name = "weather"
        phase = Phase.ANALYST
        examples = ("what's the weather like", "will it rain today", "give me the forecast")

        def run(self, turn):
            return saying(
                "It is dark out.",
                commands=[commands.AddFilter(filter=Filter(key="color", value="green"))],
                fragments=[fragment("<p>Take the <b>{{ name }}</b></p>", name=record("lamp").name)],
            )
"""
TOOL = """
    from advisor.public import Customer, Result, fragment, orders_of, saying, tool

    class Points(Result):
        count: int

        def answer(self):
            card = fragment("myshop/points.html", count=self.count)
            return saying(f"You have {self.count} points.", fragments=[card])

    @tool("Counting your points", examples=["how many loyalty points do I have", "show my reward points"])
    def loyalty_points(customer: Customer) -> Points:
        return Points(count=10 * orders_of(customer.owner).count())
"""
BOTH = {
    "myshop/agents.py": AGENT,
    "myshop/tools/__init__.py": "",
    "myshop/tools/points.py": TOOL,
    "myshop/templates/myshop/points.html": "<meter value='{{ count }}' max='100'></meter>",
}
RAIN = "is it going to rain tomorrow?"


def test_an_agent_and_a_tool_take_part_in_a_conversation(robin, outside):
    assert robin.say(RAIN).answer.outcome == "declined"
    outside.install(BOTH)
    played = robin.say(RAIN)
    assert (played.answer.reply, played.answer.outcome) == ("It is dark out.", "answer")
    assert played.filters == [("color", "==", "Green")]
    answer = robin.say("check my loyalty points").answer
    assert (answer.reply, answer.model_calls) == ("You have 20 points.", 0)
    assert answer.fragments == ('<meter value="20" max="100"></meter>',)
    assert robin.say("show me lamps").refs == ["lamp"]
    reply = robin.say(f"Where is order 1001? Check my loyalty points. {RAIN}").answer.reply
    assert all(part in reply for part in ("Leeds", "20 points", "dark out"))


def test_a_tool_with_no_examples_is_known_by_its_docstring(robin, outside):
    bare = re.sub(r", examples=.*\]", "", TOOL).replace("Points:\n", 'Points:\n        "Loyalty points."\n')
    outside.install(BOTH | {"myshop/tools/points.py": bare})
    assert robin.say("check my loyalty points").answer.reply == "You have 20 points."


def test_a_fragment_is_escaped_and_outlasts_its_app(robin, outside, admin_client):
    Product.objects.filter(ref="lamp").update(name="<img src=x onerror=alert(1)>")
    outside.install(BOTH)
    turn = robin.say(RAIN).turn
    outside.remove()
    [exchange] = advisor().transcript(robin.visit)
    assert "<p>Take the <b>&lt;img src=x" in frames.reply(turn, exchange.answer).html
    assert "It is dark out." in admin_client.get(reverse("admin:advisor_turn_change", args=[turn])).text
    assert Turn.objects.get().answer["reply"] == "It is dark out."
    assert robin.say(RAIN).answer.outcome == "declined"


def test_a_fragment_is_inert_bounded_and_never_alone():
    html = '</div><script>x()</script><a href="javascript:x()" hx-get="/" onclick="x()" id="cart">a<form>'
    assert Answer(fragments=[html]).fragments == ('<a rel="noopener noreferrer">a</a>',)
    with pytest.raises(ValueError, match="at most 20,000"):
        public.saying("Long.", fragments=["a" * (LONGEST_FRAGMENT + 1)])
    with pytest.raises(ValueError, match="needs a sentence"):
        public.saying(fragments=["<p>Alone</p>"])


def test_a_slip_in_a_finding_is_named_where_it_is_made():
    with pytest.raises(TypeError, match="has no fragment"):
        public.saying("Hello.", fragment="<p>Hello</p>")
    with pytest.raises(LookupError, match="has no 'gift_wrap'"):
        fact("gift_wrap")


def test_a_rule_takes_a_message_and_its_failure_is_its_own(robin, outside):
    rule = "def claims(self, turn): return 1 / len(turn.text.removesuffix('hello')) and 'L-7' in turn.text"
    outside.install({"myshop/agents.py": re.sub("examples = .*", rule, AGENT)})
    assert robin.say("add L-7 lamp to my cart").answer.reply == "It is dark out."
    assert robin.state.cart == ()
    robin.strict = False
    assert list(robin.say("hello").errors) == ["weather"]


def test_the_model_agent_in_the_docs_falls_back(orders, outside, server, use):
    outside.install({"myshop/agents.py": dict(files_in("extending.md"))["myshop/agents/gift_note.py"]})

    def asked():
        answer = Chat().say("what should I write on the card?").answer
        return answer.reply.removeprefix("You could write: "), answer.model_fallbacks

    use(READER_MODEL="off", GIFT_NOTE_MODEL="poet")
    server.on("Occasion", say({"kind": "birthday"}), fail(401))
    assert [asked(), asked()] == [("Happy birthday!", 0), ("Thinking of you.", 1)]
    assert ({one.body["model"] for one in server.requests}, agents()["gift_note"].queue) == (
        {"poet"},
        "models",
    )
    use(MODEL_MODE="off")
    assert (asked(), agents()["gift_note"].queue) == (("Thinking of you.", 0), "")


def test_agents_can_be_switched_off(robin, settings):
    settings.FLOORWALKER_AGENTS_OFF = ["follow_up", "planner"]
    assert "planner_model" not in agents()
    played = robin.say("green lamps")
    assert (played.refs, "follow_up" in played.findings) == (["lamp"], False)
    settings.FLOORWALKER_AGENTS_OFF = [name for name, agent in agents().items() if not agent.essential]
    assert robin.say("add the first one").answer.reply


def test_the_public_interface_is_what_the_docs_name():
    section = (
        (CODE_ROOT / "docs/extending.md").read_text().partition("| For | Names |")[2].partition("\n\n")[0]
    )
    offered = [name for name in vars(public) if not name.startswith("_")]
    assert sorted(re.findall(r"`(\w+)`", section)) == sorted(public.__all__) == sorted(offered)
