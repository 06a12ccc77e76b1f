"""Agents that ask a model, and answer without it whenever it fails."""

import logging
from abc import abstractmethod
from typing import ClassVar, TypeVar

from pydantic import BaseModel

from advisor.agent import Agent, Amendment, Finding, Turn
from advisor.llm import caps, config, prompts
from advisor.llm.failures import ModelFailure
from advisor.llm.model import Model
from shop.visit.state import changed

logger = logging.getLogger(__name__)

T = TypeVar("T", bound=BaseModel)
QUEUE = "models"
MOST_CALLS = 3
"""For all the advisor's own agents together, in one turn."""


class ModelAgent(Agent):
    """Answers with `consult` where it has a model, and with `locally` where it has none or that fails."""

    prompt: ClassVar[str]
    sees_catalog: ClassVar[bool] = False

    @property
    def settings_name(self) -> str:
        return self.name.removesuffix("_model")

    @property
    def server(self) -> config.Server | None:
        return config.server(self.settings_name)

    @property
    def queue(self) -> str:  # type: ignore[override]
        return QUEUE if self.server else ""

    @abstractmethod
    def consult(self, turn: Turn, model: Model) -> Finding:
        """Check all that the model says: it is outside input."""

    @abstractmethod
    def locally(self, turn: Turn) -> Finding: ...

    def ask(self, turn: Turn, model: Model, output: type[T]) -> T:
        system = prompts.system(self.prompt, with_catalog=self.sees_catalog)
        return model.ask(output, system, prompts.Situation(turn).whole())

    def _admit(self, turn: Turn, model: Model) -> None:
        """Raises ModelFailure to forbid a call that the store's caps would allow."""

    def run(self, turn: Turn) -> Finding:
        if (server := self.server) is None:
            return self.locally(turn)

        def admit() -> None:
            self._admit(turn, model)
            caps.claim_call(turn.id, turn.visit, server)

        model = Model(server, turn.deadline, admit)
        try:
            finding = self.consult(turn, model)
        except Exception as problem:  # whatever a model's words set off, the local answer stands
            expected = isinstance(problem, ModelFailure)
            reason = str(problem) if expected else f"{type(problem).__name__} while checking the answer"
            gist = reason.partition(":")[0]  # what follows may quote the model, and so the shopper
            logger.warning("%s answered without its model: %s", self.name, gist, exc_info=not expected)
            return changed(self.locally(turn), usage=model.usage(reason))
        return finding if finding.usage else changed(finding, usage=model.usage())


class Consultant(ModelAgent):
    """Only helps a local twin. Name it after that, with '_model' added; settings go by the twin's name."""

    queue = QUEUE
    output: ClassVar[type[Finding]] = Amendment

    def applies(self, turn: Turn) -> bool:
        failed = any(
            name.endswith("_model") and one.usage and one.usage.fallback
            for name, one in turn.findings.items()
        )
        if not turn.text or self.server is None or failed:  # after one failure, the local advisor answers
            return False
        return self.can_help(turn) and (config.mode() == "always" or self.is_needed(turn))

    def can_help(self, turn: Turn) -> bool:
        return True

    @abstractmethod
    def is_needed(self, turn: Turn) -> bool:
        """Whether to call in `auto`."""

    def locally(self, turn: Turn) -> Finding:
        return self.output()

    def calls_left(self, turn: Turn, model: Model) -> int:
        twins = (one.usage for name, one in turn.findings.items() if name.endswith("_model"))
        return MOST_CALLS - model.tally.calls - sum(usage.calls for usage in twins if usage)

    def _admit(self, turn: Turn, model: Model) -> None:
        if self.calls_left(turn, model) < 1:
            raise ModelFailure(f"the turn has had its {MOST_CALLS} calls")
