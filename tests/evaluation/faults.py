"""A quiet fault for each local agent: its output stays well-formed, and is wrong."""

from contextlib import contextmanager
from unittest import mock

from advisor.registry import agents


def everywhere(value, change):
    """`change` may edit each mapping in a finding, in place."""
    if isinstance(value, dict):
        change(value)
    if isinstance(value, dict | list):
        for one in value.values() if isinstance(value, dict) else value:
            everywhere(one, change)


def swap(key, old, new):
    return lambda part: part.get(key) == old and part.update({key: new})


def empty(key):
    return lambda part: part.get(key) and part.update({key: []})


def raises_the_budget(part):
    if part.get("key") == "price" and part.get("operator") in ("<", "<="):
        part["value"] += 10


def loses_the_last_filter(part):
    if part.get("type") == "refined" and len(part["add"]) > 1:
        del part["add"][-1]


def adds_one_too_many(part):
    if part.get("type") == "cart_added":
        part["quantity"] += 1


def loses_the_first_card(part):
    if len(part.get("picks", ())) > 1:
        del part["picks"][0]


FAULTS = {
    "reader": raises_the_budget,
    "errand": swap("reply", "yes", "no"),
    "guardrail": lambda part: part.get("stop") and part.update(stop=False, outcome="answer"),
    "recommendation_intent": swap("ready", False, True),
    "context_shift": swap("kind", "switch", "refine"),
    "requirements": empty("implied"),
    "filter": loses_the_last_filter,
    "contradiction": swap("outcome", "question", "answer"),
    "follow_up": swap("kind", "ask_recipient", "ask_open"),
    "product_attributes": empty("facts"),
    "knowledge": swap("kind", "article", "no_article"),
    "small_talk": swap("kind", "complaint", "thanks"),
    "undo": empty("commands"),
    "acknowledgement": empty("facts"),
    "cart": adds_one_too_many,
    "cart_checker": empty("facts"),
    "recommendation": loses_the_first_card,
    "alternatives": swap("outcome", "no_match", "answer"),
    "comparison": loses_the_first_card,
    "choice": empty("commands"),
    "fit": swap("kind", "does_not_fit", "fits"),
    "overview": swap("kind", "overview", "overview_none"),
    "planner": empty("commands"),
    "response": swap("outcome", "no_match", "results"),
}


@contextmanager
def planted(name, fault):
    agent = agents()[name]
    sound = agent.run

    def run(turn):
        output = sound(turn).model_dump(mode="json")
        everywhere(output, fault)
        return agent.output.model_validate(output)

    with mock.patch.object(agent, "run", run):
        yield
