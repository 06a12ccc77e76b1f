"""When the local reader should be doubted, and so a model asked."""

from advisor.agent import Turn
from advisor.language.reading import Reading
from advisor.llm import config
from catalog.text import words

SURE = 0.5


def is_unsure(reading: Reading) -> bool:
    """Of what the message does. Orders stay local: they are where personal details turn up."""
    return not reading.order and (reading.confidence < SURE or reading.social in ("unclear", "foreign"))


def has_gaps(reading: Reading) -> bool:
    """Whether a search holds words that nothing was made of."""
    searching = reading.searching
    if searching is None or len(searching.requests) != 1 or searching.more or not reading.unexplained:
        return False
    request = searching.requests[0]
    return not (request.wishes or request.needs.implied) or len(reading.unexplained) > 1


def is_open(turn: Turn, quoted: str) -> bool:
    """Whether a model's claim rests on words of the message that are its to explain."""
    quote = set(words(quoted))
    if not quote or not quote <= {*words(turn.text), *turn.reading.unexplained}:
        return False
    return config.mode() == "always" or bool(quote & set(turn.reading.unexplained))
