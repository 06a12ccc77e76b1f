"""What the shop needs of an advisor. The setting FLOORWALKER_ADVISOR names the class that provides it."""

import uuid
from functools import cache
from typing import Annotated, Literal, Protocol, cast, get_args

import nh3
from django.conf import settings
from django.utils.module_loading import import_string
from pydantic import AfterValidator

from catalog.filters import Filter
from catalog.search import Card
from shop.errors import Refused
from shop.models import FrontendEvent, Visit
from shop.visit.values import Frozen

LONGEST_MESSAGE = 1000
LONGEST_FRAGMENT = 20_000

Outcome = Literal["results", "no_match", "question", "answer", "cart", "order", "declined", "noted"]
Rating = Literal["up", "down", ""]

_INERT = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {"meter", "progress"},
    attributes=nh3.ALLOWED_ATTRIBUTES
    | {
        "*": {"aria-label", "class", "lang", "title"},
        "meter": {"high", "low", "max", "min", "optimum", "value"},
        "progress": {"max", "value"},
    },
    url_schemes={"http", "https", "mailto", "tel"},
)


def _inert(html: str) -> str:
    cleaned = _INERT.clean(html).strip()
    if len(cleaned) > LONGEST_FRAGMENT:
        raise ValueError(f"a fragment can be at most {LONGEST_FRAGMENT:,} characters long")
    return cleaned


Fragment = Annotated[str, AfterValidator(_inert)]
"""HTML, cleaned of scripts, styles, forms and htmx's attributes whenever it is made or loaded."""


class Pick(Frozen):
    card: Card
    reason: str = ""
    group: str = ""
    """A heading that consecutive picks share: a request among several, or 'Alternatives'."""
    number: int | None = None
    """The ordinal that the shopper can call it by."""
    options: dict[str, str] = {}
    """What the search has settled, such as the size."""


class Table(Frozen):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Link(Frozen):
    text: str
    url: str


class Answer(Frozen):
    reply: str = ""
    outcome: Outcome = "noted"
    picks: tuple[Pick, ...] = ()
    suggestions: tuple[str, ...] = ()
    table: Table | None = None
    links: tuple[Link, ...] = ()
    fragments: tuple[Fragment, ...] = ()
    model_calls: int = 0
    model_fallbacks: int = 0
    """Agents that meant to use a model and answered without it."""


class Exchange(Frozen):
    turn: int
    said: str
    """Empty where the advisor answered a click."""
    answer: Answer | None
    """None while the turn is waiting or running."""
    rating: Rating = ""


class Persona(Frozen):
    """Empty where the merchant has chosen none."""

    name: str
    greeting: str


class Sentence(Frozen):
    """What was typed in the search box, with the filters taken out of it."""

    text: str
    filters: tuple[Filter, ...] = ()
    sort: str = ""


class Advisor(Protocol):
    def persona(self) -> Persona: ...

    def hear_message(self, visit_id: uuid.UUID, text: str) -> int:
        """Store a message that passed `checked_message`, queue its turn and return the turn's id."""

    def hear_event(self, event: FrontendEvent, *, urgent: bool) -> int:
        """Called inside the click's transaction. Unless `urgent`, the turn waits a moment for more clicks."""

    def stop(self, visit_id: uuid.UUID) -> None:
        """Cut short the reply that a model is writing."""

    def wait(self, turn: int, *, patient: bool = True) -> Answer | None:
        """None if no answer came in time. Unless `patient`, it does not wait for a worker to start."""

    def last_answered(self, visit_id: uuid.UUID) -> int:
        """The id of the visit's latest finished turn, or 0."""

    def transcript(self, visit_id: uuid.UUID) -> list[Exchange]:
        """The latest exchanges, oldest first, less the clicks that were heard in silence."""

    def read_search(self, text: str) -> Sentence:
        """Called in the web process, so that the page waits for no worker."""

    def warm_up(self) -> None:
        """Load what `read_search` would otherwise wait for."""

    def starters(self) -> list[str]:
        """Messages to begin with, each of which finds products in this catalog."""

    def rate(self, visit_id: uuid.UUID, turn: int, rating: Rating) -> None:
        """Store the shopper's thumb on a reply of this visit, or raise Refused. '' takes it back."""

    def forget(self, visit: Visit) -> int:
        """Erase the conversation, inside the transaction that starts over. Returns its last turn, or 0."""


@cache
def advisor() -> Advisor:
    made: Advisor = import_string(settings.FLOORWALKER_ADVISOR)()
    return made


def checked_message(text: object) -> str:
    if not isinstance(text, str):
        raise Refused("bad_message", "A message needs a 'text' that is a string.")
    if len(text) > LONGEST_MESSAGE:
        raise Refused("message_too_long", f"A message can be at most {LONGEST_MESSAGE:,} characters long.")
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in text):
        raise Refused("bad_message", "The message holds characters that are not text.")
    if not text.strip():
        raise Refused("empty_message", "The message is empty.")
    return text.strip()


def checked_rating(rating: object) -> Rating:
    if rating not in get_args(Rating):
        raise Refused("bad_rating", "A 'rating' is 'up', 'down', or '' to take it back.")
    return cast(Rating, rating)
