"""Which model each agent talks to, and within what limits. docs/models.md lists the variables."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

OPENAI = "https://api.openai.com/v1"
DEFAULT_MODEL, DEFAULT_MODELS_PRICE = "gpt-6-luna", "0.1,0.5"
ASSUMED_PRICE = "5,25"
"""For a million tokens in and out. High on purpose, so that the daily cap holds before anyone sets one."""
EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
DEFAULT_EFFORT, UNSENT_EFFORT = "low", "default"
DEFAULT_TIMEOUT = "12"

CAPS = {"CALLS_A_TURN": 10, "TOKENS_A_VISIT": 400_000, "SPEND_A_DAY": 5}
_OWN = re.compile("FLOORWALKER_(.+)_(?:MODEL|BASE_URL|API_KEY|TIMEOUT|PRICE|EFFORT)")

Mode = Literal["auto", "always", "off"]


@dataclass(frozen=True)
class Server:
    model: str
    base_url: str
    timeout: float
    prices: tuple[Decimal, Decimal]
    effort: str
    """How long the model may think. Empty: as long as the server lets it."""
    api_key: str = field(repr=False)

    @property
    def is_openai(self) -> bool:
        return urlsplit(self.base_url).hostname == urlsplit(OPENAI).hostname

    def cost(self, prompt_tokens: int, completion_tokens: int) -> Decimal:
        return (prompt_tokens * self.prices[0] + completion_tokens * self.prices[1]) / 1_000_000


def _variables() -> Mapping[str, str]:
    variables: Mapping[str, str] = settings.FLOORWALKER_MODELS
    return variables


def _number(name: str, text: str) -> Decimal:
    try:
        number = Decimal(text)
    except InvalidOperation:
        number = Decimal("NaN")
    if not number.is_finite() or number < 0:
        raise ImproperlyConfigured(f"{name} must be a number of 0 or more, and not '{text}'.")
    return number


def _is_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _is_local(base_url: str) -> bool:
    """Whether it is on this machine or its own network, as a container's bare name is."""
    host = urlsplit(base_url).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".internal"))


def _assumed_price(model: str, base_url: str) -> str:
    if _is_local(base_url):
        return "0,0"
    return DEFAULT_MODELS_PRICE if (model, base_url.rstrip("/")) == (DEFAULT_MODEL, OPENAI) else ASSUMED_PRICE


def _effort(text: str) -> str:
    if text not in (*EFFORTS, UNSENT_EFFORT):
        allowed = f"{', '.join(EFFORTS)} or {UNSENT_EFFORT}"
        raise ImproperlyConfigured(f"A model's effort must be {allowed}, and not '{text}'.")
    return "" if text == UNSENT_EFFORT else text


def cap(name: str) -> Decimal:
    variable = f"FLOORWALKER_MODEL_{name}"
    return _number(variable, _variables().get(variable) or str(CAPS[name]))


def check() -> None:
    """Raise ImproperlyConfigured for any variable that can't be used."""
    for name in CAPS:
        cap(name)
    for agent in {"", *agents_named().values()}:
        server(agent)


def agents_named() -> dict[str, str]:
    """Each variable that is for one agent, and that agent. Django's own settings are no such variables."""
    own = (_OWN.fullmatch(name) for name in _variables() if not hasattr(settings, name))
    return {found[0]: found[1].lower() for found in own if found and found[1] != "MODEL"}


def mode() -> Mode:
    match _variables().get("FLOORWALKER_MODEL_MODE", "").lower():
        case "" | "auto":
            return "auto"
        case "always":
            return "always"
        case "off":
            return "off"
        case other:
            raise ImproperlyConfigured(
                f"FLOORWALKER_MODEL_MODE must be auto, always or off, and not '{other}'."
            )


def server(agent: str) -> Server | None:
    """None where this agent has no model, so that nothing is contacted."""
    variables = _variables()

    def setting(own: str, shared: str) -> str:
        return variables.get(f"FLOORWALKER_{agent.upper()}_{own}") or variables.get(shared, "")

    model, base_url = setting("MODEL", "FLOORWALKER_MODEL"), setting("BASE_URL", "OPENAI_BASE_URL")
    # The shared key and price belong to the shared server, and are not for an agent's own.
    shared = base_url == variables.get("OPENAI_BASE_URL", "")
    key = setting("API_KEY", "OPENAI_API_KEY" if shared else "")
    if mode() == "off" or model == "off" or not (base_url or key):
        return None
    if base_url and not _is_address(base_url):
        raise ImproperlyConfigured("A model server's address must look like http(s)://HOST:PORT/v1.")
    model, base_url = model or DEFAULT_MODEL, base_url or OPENAI
    price = setting("PRICE", "FLOORWALKER_MODEL_PRICE" if shared else "") or _assumed_price(model, base_url)
    price_in, _, price_out = price.partition(",")
    timeout = setting("TIMEOUT", "FLOORWALKER_MODEL_TIMEOUT") or DEFAULT_TIMEOUT
    return Server(
        model=model,
        base_url=base_url,
        api_key=key,
        timeout=float(_number("A model's time limit", timeout)),
        prices=(_number("A price for tokens in", price_in), _number("A price for tokens out", price_out)),
        effort=_effort(setting("EFFORT", "FLOORWALKER_MODEL_EFFORT").lower() or DEFAULT_EFFORT),
    )
