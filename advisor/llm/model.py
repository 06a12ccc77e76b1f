"""A model as one agent sees it for one turn: within its time, its caps and its breaker."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, TypeVar

from django.db import connection
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from advisor.agent import Usage
from advisor.llm import breaker, transport
from advisor.llm.config import Server
from advisor.llm.failures import ModelFailure, ServerFault
from advisor.llm.transport import Prompt

T = TypeVar("T", bound=BaseModel)

# What is kept of a turn's time for answering locally.
RESERVE_SECONDS = 1.5
MISFIT = "the answer does not fit the schema"


class Model:
    def __init__(self, server: Server, deadline: float, admit: Callable[[], None] = lambda: None) -> None:
        """`admit` runs before each call, and raises ModelFailure to forbid it."""
        self.server, self.deadline, self.admit = server, deadline, admit
        self.tally = transport.Tally()

    def usage(self, fallback: str = "") -> Usage:
        tally = self.tally
        return Usage(
            model=self.server.model,
            calls=tally.calls,
            prompt_tokens=tally.prompt_tokens,
            completion_tokens=tally.completion_tokens,
            cost=self.server.cost(tally.prompt_tokens, tally.completion_tokens),
            fallback=fallback,
        )

    def ask(self, output: type[T], system: str, user: str) -> T:
        """An answer that doesn't fit `output` is asked for once more, with the schema in the prompt."""
        prompt = Prompt(system, user, output)
        with self._watched():
            with suppress(ValidationError):
                return output.model_validate_json(_object_in("".join(self._call(prompt))))
            try:
                return output.model_validate_json(_object_in("".join(self._call(prompt.spelt_out()))))
            except ValidationError as error:
                raise ServerFault(MISFIT) from error

    def fill(self, output: type[BaseModel], system: str, user: str) -> Generator[dict[str, Any], None, None]:
        """Yield the object as it grows, unchecked, and also while the server is silent. The last is whole."""
        text, so_far = "", dict[str, Any]()
        with self._watched(), closing(self._call(Prompt(system, user, output))) as pieces:
            for piece in pieces:
                text += piece
                with suppress(ValueError):
                    so_far = from_json(text[text.index("{") :], allow_partial=True) if piece else so_far
                yield so_far
            try:
                whole = output.model_validate_json(_object_in(text))
            except ValidationError as error:
                raise ServerFault(MISFIT) from error
        yield whole.model_dump()

    def write(self, system: str, user: str) -> Iterator[str]:
        """Yield plain text in pieces, which are empty while the server is silent."""
        with self._watched():
            yield from self._call(Prompt(system, user))

    @contextmanager
    def _watched(self) -> Iterator[None]:
        if not self.tally.calls and (cause := breaker.why_paused(self.server)):
            raise ModelFailure(f"{cause}, so the server is left alone for a while")
        try:
            yield
        except ServerFault as fault:
            breaker.failed(self.server, str(fault))
            raise
        except GeneratorExit:  # the caller has heard enough
            if self.tally.completion_tokens:
                breaker.succeeded(self.server)
            raise
        breaker.succeeded(self.server)

    def _call(self, prompt: Prompt) -> Generator[str, None, None]:
        until = min(time.time() + self.server.timeout, self.deadline - RESERVE_SECONDS)
        if time.time() >= until:
            raise ModelFailure("no time was left in the turn")
        self.admit()
        if not connection.in_atomic_block:
            connection.close()  # back to the pool while the model thinks
        yield from transport.stream(self.server, prompt, self.tally, until=until)


def _object_in(text: str) -> str:
    """A server that ignores the schema lets its model put words or a code fence around it."""
    return text[text.find("{") : text.rfind("}") + 1]
