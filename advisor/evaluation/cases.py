"""What a case may say. docs/evaluating.md describes the format."""

import hashlib
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    StrictBool,
    StrictInt,
    model_validator,
)

from catalog.filters import Scalar
from shop.advice import LONGEST_MESSAGE, Outcome
from shop.visit.commands import Command
from shop.visit.values import Requirements

MOST_STEPS = 200
ACTIONS = ("say", "tick", "open", "buy", "click")

Catalog = Literal["demo", "store"]
Card = StrictInt | str
"""A product's ref, or a place among the latest cards."""
Output = dict[str, JsonValue]
Spelled = Annotated[str, Field(pattern=r"^\S+ (==|!=|<|>|in|not in) \S")]


def _in_full(given: object) -> object:
    """`buy: REF` and `buy: [REF, OPTIONS]` leave out the rest."""
    listed = given if isinstance(given, list | tuple) else [given]
    return [*listed, *("", {}, 1)[len(listed) :]]


Purchase = Annotated[tuple[str, dict[str, str], Annotated[StrictInt, Field(ge=1)]], BeforeValidator(_in_full)]


class _Closed(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Rows(_Closed):
    rows: list[str] = []
    same: list[str] = []


class Step(_Closed):
    """One action, and what must hold after it."""

    say: Annotated[str, Field(min_length=1, max_length=LONGEST_MESSAGE)] | None = None
    tick: tuple[str, Scalar] | None = None
    open: str | None = None
    buy: Purchase | None = None
    click: Annotated[list[Command], Field(min_length=1)] | None = None

    given: dict[str, Output | None] = {}
    agents: dict[str, Output | None] = {}
    finds: Output | None = None

    filters: list[Spelled] = []
    has: list[Spelled] = []
    lacks: list[str] = []
    kept: StrictBool = True
    needs: Output = {}
    asks: Literal["filter", "choice", "product", "option", "plan", "confirm"] | None = None
    in_cart: list[Annotated[list[Card], Field(min_length=2)]] = []
    cards: list[Card] = []
    first: Card = ""
    without: list[Card] = []
    fresh: Literal[True] = True
    categories: list[str] = []
    cheaper_than: Card = ""
    outcome: Outcome = "answer"
    facts: list[str] = []
    figures: list[str] = []
    link: str | None = None
    table: Rows = Rows()
    silent: StrictBool = True

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if sum(getattr(self, name) is not None for name in ACTIONS) != 1:
            raise ValueError(f"a step takes exactly one of {', '.join(ACTIONS)}")
        if unknown := sorted(self.needs.keys() - Requirements.model_fields.keys()):
            raise ValueError(f"'needs' takes {', '.join(Requirements.model_fields)}, and not '{unknown[0]}'")
        return self

    @property
    def checks(self) -> list[str]:
        """Those that the step names, the search's before the answer's."""
        named = self.model_fields_set - {*ACTIONS, "given", "agents", "finds"}
        return [name for name in Step.model_fields if name in named]

    @property
    def action(self) -> str:
        if self.click:
            return f"click {', '.join(command.type for command in self.click)}"
        if self.tick:
            return f"tick {self.tick[0]}: {self.tick[1]}"
        return self.say or (f"buy {self.buy[0]}" if self.buy else f"open {self.open}")


class Case(_Closed):
    name: str
    """The file's stem, a colon, and its name in the file."""
    file: Path
    line: int
    skill: str
    agent: str = ""
    """Makes it a case of that agent alone: the last turn ends with it."""
    catalog: Catalog = "demo"
    signed_in: StrictBool = False
    steps: Annotated[list[Step], Field(min_length=1, max_length=MOST_STEPS)]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        *earlier, last = self.steps
        if any("finds" in step.model_fields_set for step in (earlier if self.agent else self.steps)):
            raise ValueError("'finds' belongs in the last step of a case that names an 'agent'")
        if self.agent and (last.checks or "finds" not in last.model_fields_set):
            raise ValueError("the last step of one agent's case takes 'finds', and no other check")
        return self

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def script(self) -> str:
        """The same for two cases that differ only in their checks."""
        played = {
            "agent": True,
            "catalog": True,
            "signed_in": True,
            "steps": {"__all__": {*ACTIONS, "given"}},
        }
        return hashlib.sha256(self.model_dump_json(include=played).encode()).hexdigest()[:16]  # type: ignore[arg-type]

    def expected_of_agents(self, step: Step) -> dict[str, Output | None]:
        return step.agents | ({self.agent: step.finds} if "finds" in step.model_fields_set else {})
