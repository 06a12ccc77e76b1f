"""One clause, with all that grounding it takes."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from advisor.language.frame import Clause, Language, Role, Span
from advisor.language.phrase import Phrase
from advisor.language.scene import Scene
from shop.visit.state import changed

SURE = 0.55
"""A span that the tagger is less sure of never filters."""
AMOUNTS: tuple[Role, ...] = ("max", "min", "about", "total", "up", "down")


@dataclass
class Part:
    clause: Clause
    language: Language
    scene: Scene
    _phrases: dict[str, Phrase] = field(default_factory=dict)

    def phrase(self, text: str) -> Phrase:
        if text not in self._phrases:
            opens = re.search(rf"(?:^|[.!?]\s+){re.escape(text)}", self.clause.text) and text[1:].islower()
            # A capital that only opens a sentence is no sign of a name.
            self._phrases[text] = Phrase(text.lower() if opens else text, self.language)
        return self._phrases[text]

    def phrases(self, *roles: Role) -> list[Phrase]:
        return [self.phrase(span.text) for span in self.clause.having(*roles)]

    @cached_property
    def whole(self) -> Phrase:
        return self.phrase(self.clause.text)

    def before(self, span: Span) -> Phrase:
        """The unmarked words that lead up to it."""
        earlier = [other for other in self.clause.spans if other.end <= span.start]
        return self.phrase(self.clause.between(earlier[-1] if earlier else None, span))

    def after(self, span: Span) -> Phrase:
        later = (other for other in self.clause.spans if other.start >= span.end)
        return self.phrase(self.clause.between(span, next(later, None)))

    def without(self, *spans: Span) -> Phrase:
        """The rest of the clause."""
        ordered = sorted(spans, key=lambda span: span.start)
        return self.phrase(" , ".join(map(self.clause.between, (None, *ordered), (*ordered, None))))

    def amended(self, **fields: object) -> Self:
        return replace(self, clause=changed(self.clause, **fields))

    def recast(self, **roles: Role) -> Self:
        """With its spans of each named role in another role."""
        return self.amended(
            spans=tuple(changed(s, role=roles.get(s.role, s.role)) for s in self.clause.spans)
        )

    def between(self, start: int, end: int) -> Self:
        """The stretch between these places of the message."""
        return replace(self, clause=self.clause.within(start, end))

    def joined(self, later: "Part") -> Self:
        own, other = self.clause, later.clause
        text = own.text.ljust(other.start - own.start) + other.text
        return self.amended(text=text, spans=(*own.spans, *other.spans))

    def whole_as(self, role: Role) -> Self:
        return self.amended(spans=(Span(role=role, text=self.clause.text, start=self.clause.start),))
