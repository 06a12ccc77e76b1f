"""Messages that take known routes through the small shop, and what their turns recorded."""

from advisor.models import Turn
from tests.llm.scripted import reads

PLAIN = "black casual shoes under $80"
"""The tagger is sure of all of it."""
ADVISED = "casual shoes for my dad under $80"
"""It is for someone, so `auto` asks. With the reader's model off, that is one call, for the reply."""
ADVISED_READ = reads(("search", ADVISED, "kind category: Casual shoes", "for men", "want price < 80"))
GAPS = "shoes for gallivanting around boulders"
FOREIGN = "vorrei delle scarpe nere per correre"
WRITER_ONLY = {"FLOORWALKER_READER_MODEL": "off"}


def run_of(agent):
    """In the latest turn."""
    return Turn.objects.last().runs.get(agent=f"{agent}_model")


def names(server):
    return [request.name for request in server.requests]
