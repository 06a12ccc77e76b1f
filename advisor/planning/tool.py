"""The contract between the planner and a tool. docs/extending.md shows how to write one."""

import inspect
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from django.core.exceptions import ImproperlyConfigured

from advisor.agent import Fact, Finding
from advisor.agent import saying as saying  # noqa: PLC0414  # tools import it from here
from advisor.language.reading import Goal
from shop.advice import Outcome
from shop.orders.access import Owner
from shop.visit.values import Frozen


class Result(Frozen):
    """What a tool returns. A later step can take the whole of it, or a field, by its type."""

    @abstractmethod
    def answer(self) -> Finding:
        """Its part of the reply, where it is what the shopper asked for."""

    def in_passing(self) -> Finding:
        """Its part of the reply, where it only served a later step."""
        return Finding()


class Cannot(Exception):
    """The tool worked, and the answer is no. With `then`, the planner plans again for that."""

    def __init__(self, text: str, *, then: Goal | None = None, **parts: Any) -> None:
        super().__init__(text)
        self.finding, self.then = saying(text, **parts), then


class Missing(Exception):
    """The shopper has to say more about this parameter. With none named, they have to agree."""

    def __init__(self, parameter: str, question: str, **parts: Any) -> None:
        super().__init__(question)
        self.parameter, self.finding = parameter, Finding(question=Fact(kind="tool", text=question), **parts)


@dataclass
class Consent:
    """A tool that does something lasting takes this, and calls `require` before it does."""

    agreed_to: str = ""
    given: bool = False

    def require(self, question: str, *, yes: str = "Yes", no: str = "No", **parts: Any) -> None:
        """Returns only if the shopper has just said yes to these very words. Any change asks again."""
        if question != self.agreed_to:
            raise Missing("", question, suggestions=(yes, no), **parts)
        self.given = True


@dataclass(frozen=True)
class Input:
    type: Any
    optional: bool


@dataclass(frozen=True)
class Tool:
    function: Callable[..., Result]
    inputs: Mapping[str, Input]
    supplied: Mapping[str, type]
    """Parameters of type Owner or Consent. The planner fills them in, and no plan can name them."""
    output: type[Result]
    doing: str
    examples: Sequence[str]
    seconds: float
    outcome: Outcome
    changes_cart: bool
    followed_by: str
    """The tool that answers a bare 'and the other one?' after this one, if not itself."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def acts(self) -> bool:
        """Whether it changes anything. Such a tool is never called just for what it returns."""
        return self.changes_cart or Consent in self.supplied.values()

    @property
    def gives(self) -> dict[str, Any]:
        """The type of each field of its result; that of the whole is under ''."""
        hints = get_type_hints(self.output)
        return {"": self.output} | {name: unless_none(hints[name]) for name in self.output.model_fields}


def unless_none(hint: Any) -> Any:
    if get_origin(hint) in (Union, UnionType):
        return next(one for one in get_args(hint) if one is not NoneType)
    return hint


def tool(
    doing: str,
    *,
    examples: Sequence[str] = (),
    seconds: float = 5,
    outcome: Outcome = "order",
    changes_cart: bool = False,
    followed_by: str = "",
) -> Callable[[Callable[..., Result]], Tool]:
    """`doing` is shown while it runs, `examples` are requests for it; its docstring is for models."""
    if not isinstance(doing, str):
        raise ImproperlyConfigured('A tool says what it is doing: write @tool("Checking ...").')

    def declare(function: Callable[..., Result]) -> Tool:
        hints, parameters = get_type_hints(function), inspect.signature(function).parameters
        output = hints.pop("return", None)
        if not (inspect.isclass(output) and issubclass(output, Result) and hints.keys() == parameters.keys()):
            raise ImproperlyConfigured(
                f"The tool '{function.__name__}' must give each parameter a type, and return a Result."
            )
        supplied = {name: hint for name, hint in hints.items() if hint in (Owner, Consent)}
        inputs = {
            name: Input(unless_none(hint), parameters[name].default is not inspect.Parameter.empty)
            for name, hint in hints.items()
            if name not in supplied
        }
        return Tool(
            function, inputs, supplied, output, doing, examples, seconds, outcome, changes_cart, followed_by
        )

    return declare
