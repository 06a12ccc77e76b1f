"""Messages that take known routes through the small shop, and what their turns recorded."""

from advisor.models import Turn

PLAIN = "black casual shoes under $80"
"""The local reader is sure of all of it."""
GAPS = "shoes for gallivanting around boulders"
"""Two words are unexplained, so `auto` asks for filters and requirements."""
ADVISED = "casual shoes for my dad under $80"
"""In `auto` it makes one call, for prose."""
FOREIGN = "vorrei delle scarpe nere per correre"


def run_of(agent):
    """In the latest turn."""
    return Turn.objects.last().runs.get(agent=f"{agent}_model")


def names(server):
    return [request.name for request in server.requests]


def proposal(words, key, value, operator="==", unit=""):
    return {"words": words, "key": key, "operator": operator, "value": value, "unit": unit}
