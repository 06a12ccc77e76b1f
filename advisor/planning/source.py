"""Where a plan's first arguments come from. A source is one typed function, as a tool is."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self, get_type_hints

from advisor.language.frame import Language
from advisor.language.phrase import Phrase
from advisor.planning.tool import unless_none
from shop.orders.access import Owner, owner_of
from shop.visit.values import VisitState

Origin = Literal["message", "conversation", "page", "shopper"]


@dataclass(frozen=True)
class Heard:
    text: str
    state: VisitState
    visit: uuid.UUID
    whole: str
    """The message that the text is a part of."""
    language: Language = "en"
    answering: bool = False
    """Whether the text answers this source's question, and so needs no other sign of what it is."""

    @cached_property
    def owner(self) -> Owner:
        return owner_of(self.visit)

    @cached_property
    def phrase(self) -> Phrase:
        return Phrase(self.text, self.language)

    def of(self, text: str, *, answering: bool = False) -> Self:
        same = (text, answering) == (self.text, self.answering)
        return self if same else replace(self, text=text, answering=answering)


@dataclass(frozen=True)
class Source:
    read: Callable[[Heard], Any]
    type: Any
    origin: Origin
    name: str
    ask: str
    free_text: bool
    merge: Callable[[Any, Any], Any] | None


def source(
    origin: Origin,
    name: str,
    *,
    ask: str = "",
    free_text: bool = False,
    merge: Callable[[Any, Any], Any] | None = None,
) -> Callable[[Callable[[Heard], Any]], Source]:
    """A plan calls its value $ORIGIN.NAME. It returns None where it has none.

    With `ask`, the shopper is asked where nothing else gives that type, and this function reads the reply.
    With `free_text`, that reply is never taken for a new request. With `merge`, it is joined
    with the value that it makes more exact.
    """

    def declare(function: Callable[[Heard], Any]) -> Source:
        return Source(
            function, unless_none(get_type_hints(function)["return"]), origin, name, ask, free_text, merge
        )

    return declare
