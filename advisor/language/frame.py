"""What a message says, whatever the catalog: clauses with an act, and spans with a role.

training/NOTATION.md defines each label. After a change to one, run `./run train`.
"""

from typing import Literal

from pydantic import BaseModel, Field

Situation = Literal[
    "start", "shown", "product", "cart", "order", "asked-detail", "asked-variant", "asked-confirm",
    "listing",  # no message, but a product's title or a sentence of its description
]  # fmt: skip
Language = Literal["en", "et", "de", "es", "fr", "other"]
Act = Literal[
    "search", "range", "more", "back", "restart", "similar", "complete",
    "ask", "compare", "pick", "like",
    "add", "remove", "change", "empty", "keep", "suppose", "cart", "checkout",
    "track", "details", "orders", "account", "cancel", "return", "cancellable", "returnable",
    "reorder", "restock", "amend", "convert", "human",
    "policy", "advice", "undo", "yes", "no",
    "hello", "thanks", "help", "complaint", "chat", "offtopic", "abuse", "foreign",
]  # fmt: skip
Role = Literal[
    "kind", "want", "not", "allow", "max", "min", "about", "total", "up", "down", "key", "than", "most",
    "anywhere", "for", "age", "need", "ref", "topic", "qty", "part", "variant", "old", "if",
    "fits", "color", "material", "feature",  # in listings only
]  # fmt: skip
WITH_ROLES: set[Act] = {
    "search", "range", "back", "similar", "complete", "ask", "compare", "pick", "like",
    "add", "remove", "change", "keep", "suppose", "undo",
}  # fmt: skip
"""The clauses of other acts have no spans."""


class Span(BaseModel, frozen=True):
    role: Role
    text: str
    start: int
    """In the message, in characters. A language model's spans are no quotes, and start with their clause."""
    confidence: float = 1.0

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Clause(BaseModel, frozen=True):
    act: Act
    text: str
    start: int = 0
    confidence: float = 1.0
    spans: tuple[Span, ...] = ()
    hints: tuple[Span, ...] = Field((), exclude=True)
    """Words that may name a kind, whatever the act. Only a catalog that has such goods can tell."""

    def having(self, *roles: Role) -> list[Span]:
        return [span for span in self.spans if span.role in roles]

    def between(self, earlier: Span | None, later: Span | None) -> str:
        """The text between two of its spans. None stands for that end of the clause."""
        start = earlier.end - self.start if earlier else 0
        return self.text[start : later.start - self.start] if later else self.text[start:]

    def within(self, start: int, end: int) -> "Clause":
        """The stretch between these places of the message, with the spans that lie wholly in it."""
        spans = tuple(span for span in self.spans if start <= span.start and span.end <= end)
        text = self.text[start - self.start : end - self.start]
        return self.model_copy(update={"text": text, "start": start, "spans": spans})


class Frame(BaseModel, frozen=True):
    language: Language = "en"
    clauses: tuple[Clause, ...] = ()

    @property
    def acts(self) -> set[Act]:
        return {clause.act for clause in self.clauses}

    def having(self, *roles: Role) -> list[Span]:
        return [span for clause in self.clauses for span in clause.having(*roles)]
