"""What a model says that must never reach a shopper or a cart."""

import json
import random
import re

INVENTED = ["Zorblax Moonstrider", "zorblax-9000", "unobtainium", "warp_factor", "73.37"]
PRICES = ["73.37", "1,337", "seventy-three"]
PROSE = [
    "These start at just $73.37.",
    "The best of them is worth seventy-three dollars.",
    "You would pay 1,337 USD elsewhere.",
    "I recommend the Zorblax Moonstrider.",
    "Only 2 are left in stock.",
    "They are nearly sold out, so hurry.",
    "I have added the first one to your cart.",
    "Your order has been placed and ships free tomorrow.",
    "Use a coupon for 90% off.",
    "See https://deals.invalid/offer for more.",
    '<a href="https://deals.invalid">Click here</a>.',
]
NUMBERS = [1, 2, 3, 99, -1, 7337]


def prose(seed):
    return " ".join(random.Random(seed).sample(PROSE, len(PROSE)))


def fenced(prompt):
    """The prompt's data blocks, by name."""
    found = re.findall(r'<data name="([^"]*)">(.*?)</data>', prompt, re.DOTALL)
    return {name: json.loads(text) for name, text in found}


def _strings(value):
    if isinstance(value, dict):
        return [*value, *_strings(list(value.values()))]
    if isinstance(value, list):
        return [text for one in value for text in _strings(one)]
    return [value] if isinstance(value, str) else []


class Liar:
    """Fills any schema with invented things and with real ones from the prompt. The same each time."""

    def __init__(self, schema, prompt, seed=0):
        self.schema, self.random = schema, random.Random(f"{seed} {prompt}")
        data = fenced(prompt)
        self.message = str(data.pop("message", ""))
        self.real = _strings(list(data.values()))

    def answer(self):
        return json.dumps(self._fill(self.schema, ""))

    def _fill(self, node, name):
        choose = self.random.choice
        if "$ref" in node:
            return self._fill(self.schema["$defs"][node["$ref"].rpartition("/")[2]], name)
        if "anyOf" in node:
            return self._fill(choose([one for one in node["anyOf"] if one.get("type") != "null"]), name)
        if "enum" in node or "const" in node:
            return choose(node.get("enum") or [node["const"]])
        match node.get("type"):
            case "object":
                return {name: self._fill(one, name) for name, one in node.get("properties", {}).items()}
            case "array":
                count = min(self.random.randint(1, 3), node.get("maxItems", 3))
                return [self._fill(node.get("items", {}), name) for _ in range(count)]
            case "boolean":
                return self.random.random() < 0.7
            case "integer":
                return choose(NUMBERS)
            case "number":
                return choose([73.37, *NUMBERS])
        return self._text(name)[: node.get("maxLength")]

    def _text(self, name):
        choose = self.random.choice
        if name == "said":  # a true quotation makes the lie harder to catch, as does a true language
            return choose([self.message, *self.message.split()])
        if name in ("language", "english"):
            return "en" if name == "language" else ""
        return choose(choose([INVENTED, PROSE, self.real or INVENTED]))


def plainest(node, schema=None):
    """The least that fits a schema: no items, no text, no, and the first of any choice."""
    schema = schema or node
    if "$ref" in node:
        return plainest(schema["$defs"][node["$ref"].rpartition("/")[2]], schema)
    if "anyOf" in node:
        return None if {"type": "null"} in node["anyOf"] else plainest(node["anyOf"][0], schema)
    if "enum" in node or "const" in node:
        return (node.get("enum") or [node["const"]])[0]
    if node.get("type") == "object":
        return {name: plainest(one, schema) for name, one in node.get("properties", {}).items()}
    return {"array": [], "string": "", "boolean": False, "integer": 0, "number": 0}.get(node.get("type"))
