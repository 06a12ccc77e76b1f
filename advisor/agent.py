"""The contract between the orchestrator and the agents."""

import uuid
from abc import ABC, abstractmethod
from datetime import datetime
from decimal import Decimal
from enum import IntEnum
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, SerializeAsAny, ValidationError, model_validator

from advisor.language.frame import Frame
from advisor.language.reading import Reading
from advisor.replies import wordings
from shop.advice import Answer, Fragment, Link, Outcome, Pick, Table
from shop.visit.commands import Command, Remember
from shop.visit.state import preview
from shop.visit.values import Frozen, VisitState


class Phase(IntEnum):
    READER = 0
    GATEKEEPER = 1
    ANALYST = 2
    """Their commands are applied together, once all have run."""
    EXECUTOR = 3
    """Each sees what those that it needs have committed."""
    RESPONSE = 4


class Fact(Frozen):
    """Something true that the reply should say. `kind` names its wordings in replies.yaml."""

    kind: str = "own"
    slots: dict[str, str] = {}
    text: str = ""
    """Its own wording, for a kind that replies.yaml doesn't have."""


def fact(kind: str, /, **slots: object) -> Fact:
    if kind not in wordings():  # found out here, it is the failure of the agent that said it
        raise LookupError(f"replies.yaml has no '{kind}': add it there, or use saying()")
    return Fact(kind=kind, slots={name: str(value) for name, value in slots.items()})


class Usage(Frozen):
    """What an agent's run asked of a language model."""

    model: str = ""
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: Decimal = Decimal(0)
    fallback: str = ""
    """Why the model's answer was not used."""
    dropped: tuple[str, ...] = ()
    """Sentences that failed their check."""


class Finding(Frozen):
    """All that an agent can do: it never writes."""

    commands: tuple[Command, ...] = ()
    facts: tuple[Fact, ...] = ()
    question: Fact | None = None
    """A reply asks one at most."""
    suggestions: tuple[str, ...] = ()
    picks: tuple[Pick, ...] = ()
    table: Table | None = None
    links: tuple[Link, ...] = ()
    fragments: tuple[Fragment, ...] = ()
    outcome: Outcome | None = None
    stop: bool = False
    """Ends the turn, changing nothing."""
    usage: Usage | None = None

    @model_validator(mode="after")
    def _stands_alone(self) -> Self:
        if self.fragments and not (self.facts or self.question):
            raise ValueError("a fragment needs a sentence beside it, for clients that show only the reply")
        return self


def saying(*sentences: str, **parts: Any) -> Finding:
    """A finding in its own words. `parts` are its other fields: links, picks, commands and so on."""
    if unknown := parts.keys() - Finding.model_fields.keys():
        raise TypeError(f"a Finding has no {', '.join(sorted(unknown))}")
    return Finding(facts=tuple(Fact(text=text) for text in sentences if text), **parts)


class ReadingFinding(Finding):
    reading: Reading


class Changes(Frozen):
    reading: Reading | None = None
    """Takes the place of the reading so far."""


class Amendment(Finding):
    changes: Changes = Changes()


class Claim(Amendment):
    """The message is meant for an agent or a tool that the reader knows nothing of."""

    agents: tuple[str, ...] = ()
    reply: bool = False
    """Whether it answers that agent's question, or is one of its quick replies."""


class Rereading(Amendment):
    """A language model's reading. It also takes the message from an agent that yields."""

    language: str = ""
    """The shopper's, as an ISO 639-1 code. Empty where the model failed."""


class AnswerFinding(Finding):
    answer: Answer = Answer()
    streamed: bool = False


F = TypeVar("F", bound=Finding)
M = TypeVar("M", bound=BaseModel)
LONGEST_MEMORY = 4000
"""In characters of JSON. The visit is read and written in every turn."""


class Turn(Frozen):
    """What an agent is given."""

    id: int
    visit: uuid.UUID
    text: str = ""
    """Empty where the turn hears clicks."""
    clicks: tuple[Command, ...] = ()
    before: VisitState
    """The visit as the turn found it."""
    state: VisitState
    """The visit after what the turn has committed so far."""
    seen: int
    """The number of the latest event when the shopper spoke. Later clicks win over this turn."""
    deadline: float
    started: datetime | None = None
    """Tells this attempt from a later one, should the turn lose its worker and be run again."""
    findings: dict[str, SerializeAsAny[Finding]] = {}
    pending: tuple[Command, ...] = ()
    committed: tuple[Command, ...] = ()
    refusals: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    """Agents that raised an error or ran out of time."""

    def finding(self, kind: type[F]) -> F | None:
        return next((one for one in self.findings.values() if isinstance(one, kind)), None)

    @property
    def frame(self) -> Frame:
        """The message as the tagger read it, whoever has taken it or has read it since."""
        found = self.finding(ReadingFinding)
        return found.reading.frame if found else Frame()

    @property
    def rereading(self) -> Rereading | None:
        """None unless a language model has read the message."""
        found = self.finding(Rereading)
        return found if found and found.language else None

    @property
    def language(self) -> str:
        """The one to answer in, as an ISO 639-1 code, or 'other' if that is not known."""
        if self.rereading:
            return self.rereading.language
        question = self.before.question
        answers = question and any(one.answering or one.offer for one in self.reading.cart)
        return (question.language if question and answers else "") or self.frame.language

    @property
    def reading(self) -> Reading:
        found = self.finding(ReadingFinding)
        reading = found.reading if found else Reading()
        for finding in self.findings.values():
            if isinstance(finding, Amendment):
                reading = finding.changes.reading or reading
        return reading

    @property
    def claimed_by(self) -> tuple[str, ...]:
        """The agents that took the message: by their examples, by `claims`, or as a reply."""
        claim = self.finding(Claim)
        return claim.agents if claim and not self.rereading else ()

    @property
    def replying_to(self) -> str:
        """The agent whose question the message answers, or whose quick reply it is."""
        claim = self.finding(Claim)
        return claim.agents[0] if claim and claim.reply else ""

    @property
    def planned(self) -> VisitState:
        """The visit as it will be once the pending commands are applied."""
        return preview(self.state, self.pending)


class Agent(ABC):
    """Subclass it in an installed app's `agents` module or package. One instance serves all threads."""

    name: ClassVar[str]
    phase: ClassVar[Phase]
    needs: ClassVar[tuple[str, ...]] = ()
    """Agents that must have had their chance first."""
    output: ClassVar[type[Finding]] = Finding
    queue: ClassVar[str] = ""
    """Set it to run as a task of its own, on that Celery queue."""
    examples: ClassVar[tuple[str, ...]] = ()
    """Messages that mean the same as one of these are this agent's, whatever the reader made of them."""
    yields: ClassVar[bool] = False
    """Its `claims` hold only for a message that no other agent or tool takes."""
    essential: ClassVar[bool] = False
    """It can't be switched off."""

    @classmethod
    def may_claim(cls) -> bool:
        return bool(cls.examples) or cls.claims is not Agent.claims

    def claims(self, turn: Turn) -> bool:
        """Takes a whole message by a rule, where examples won't do."""
        return False

    def hears(self, turn: Turn) -> bool:
        """Whether it takes this answer or quick reply of its own. If not, it is read like any message."""
        return True

    def applies(self, turn: Turn) -> bool:
        return self.name in turn.claimed_by or (bool(turn.text) and self.claims(turn))

    def recall(self, turn: Turn, kind: type[M]) -> M | None:
        """What it last remembered in this visit. None if nothing, or if that no longer fits `kind`."""
        try:
            return kind.model_validate(turn.state.memories.get(self.name))
        except ValidationError:
            return None

    def remember(self, memory: BaseModel | None) -> Remember:
        """The command that keeps this in the visit, in place of what it kept before. None forgets."""
        if memory is not None and len(memory.model_dump_json()) > LONGEST_MEMORY:
            raise ValueError(f"an agent can remember at most {LONGEST_MEMORY:,} characters of JSON")
        return Remember(agent=self.name, memory=None if memory is None else memory.model_dump(mode="json"))

    @abstractmethod
    def run(self, turn: Turn) -> Finding: ...
