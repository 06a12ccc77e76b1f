"""One streamed Chat Completions request. The SDK retries it, and raises its errors.

It runs on an event loop, where it can be cancelled at any moment. The client's own time limit is for each
read, so a server that dribbles or sends keep-alive comments would never meet it.
"""

import asyncio
import json
import queue
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import anyio
import httpx2
import openai
from openai.types.chat import ChatCompletionChunk
from pydantic import BaseModel

from advisor.llm.config import Server
from advisor.llm.failures import ServerFault

Arrivals = queue.SimpleQueue[ChatCompletionChunk | Exception | None]

MOST_TOKENS = 6000
"""For an answer and the thinking before it, which counts against the same limit."""
LONGEST_ANSWER = 12_000
CHARACTERS_A_TOKEN = 4
MOST_TOKENS_BELIEVED = 1_000_000
HEARTBEAT_SECONDS = 0.1
_SILENCE = ChatCompletionChunk(id="", choices=[], created=0, model="", object="chat.completion.chunk")
_OPTIONAL = ("prompt_cache_options", "reasoning_effort", "response_format")
"""In the order in which they are given up, where a server's 400 names none of them."""
_NO_CREDIT = ("credit_balance", "credit balance", "insufficient_quota", "billing_not_active")
_STATUSES = {
    400: "the server rejected the request",
    401: "the key was refused",
    402: "the account has no credit",
    403: "access was refused",
    404: "no such model or address",
    429: "rate limited",
}

_starting = threading.Lock()
_refused: dict[Server, frozenset[str]] = {}
"""The parameters that each server has turned out not to take."""


@cache
def _strict_schema(output: type[BaseModel]) -> dict[str, object]:
    return openai.pydantic_function_tool(output)["function"]["parameters"]


@dataclass(frozen=True)
class Prompt:
    system: str
    """The same from one visit to the next, so that providers can cache it."""
    user: str
    output: type[BaseModel] | None = None

    @property
    def schema(self) -> dict[str, object]:
        assert self.output is not None
        return _strict_schema(self.output)

    def spelt_out(self) -> "Prompt":
        """For a server that does not hold its model to a schema."""
        reminder = f"Answer with one JSON object of this schema, and nothing else: {json.dumps(self.schema)}"
        return Prompt(self.system, f"{self.user.removesuffix(reminder).rstrip()}\n\n{reminder}", self.output)


@dataclass
class Tally:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


@cache
def _client(base_url: str, api_key: str) -> openai.AsyncOpenAI:
    # The client insists on a key, and would otherwise take the shared one from the environment.
    return openai.AsyncOpenAI(base_url=base_url, api_key=api_key or "none", max_retries=1)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="models", daemon=True).start()
    return loop


def stream(server: Server, prompt: Prompt, tally: Tally, *, until: float) -> Iterator[str]:
    """Yield the answer's text in pieces, or raise a ServerFault.

    While the server is silent the pieces are empty, so that the caller can give up. Closing hangs up.
    """
    arrivals = Arrivals()
    with _starting:  # a client's connections belong to one loop, so there must never be two
        client, loop = _client(server.base_url, server.api_key), _loop()
    tally.calls += 1
    job = asyncio.run_coroutine_threadsafe(_receive(client, server, prompt, until, arrivals), loop)
    try:
        yield from _pieces(_chunks(arrivals), prompt, tally)
    except TimeoutError as error:
        raise ServerFault("timed out") from error
    except openai.APIStatusError as error:
        raise ServerFault(f"{_cause(error)} ({error.status_code})") from error
    except (openai.APIConnectionError, httpx2.HTTPError) as error:
        raise ServerFault("could not connect, or the connection broke") from error
    except openai.APIError as error:
        raise ServerFault("the server reported an error in the stream") from error
    except (ValueError, TypeError, AttributeError) as error:  # the client does not validate what it reads
        raise ServerFault("the answer is not a Chat Completions stream") from error
    finally:
        job.cancel()


def _request(server: Server, prompt: Prompt, refused: frozenset[str]) -> dict[str, Any]:
    limit = "max_completion_tokens" if server.is_openai or "max_tokens" in refused else "max_tokens"
    request: dict[str, Any] = {"model": server.model, limit: MOST_TOKENS}
    system: object = prompt.system
    if server.effort and "reasoning_effort" not in refused:
        request["reasoning_effort"] = server.effort
    if server.is_openai and "prompt_cache_options" not in refused:
        # Left to itself it caches only whole prompts, at a surcharge, and those never repeat.
        request["prompt_cache_options"] = {"mode": "explicit"}
        system = [{"type": "text", "text": prompt.system, "prompt_cache_breakpoint": {"mode": "explicit"}}]
    if prompt.output and "response_format" in refused:
        prompt = prompt.spelt_out()
    elif prompt.output:
        form = {"name": prompt.output.__name__, "schema": prompt.schema, "strict": True}
        request["response_format"] = {"type": "json_schema", "json_schema": form}
    messages = [{"role": "system", "content": system}, {"role": "user", "content": prompt.user}]
    return request | {"messages": messages, "stream": True, "stream_options": {"include_usage": True}}


async def _opened(
    client: openai.AsyncOpenAI, server: Server, prompt: Prompt
) -> openai.AsyncStream[ChatCompletionChunk]:
    """Asks again without each parameter that the server rejects, and remembers what then worked."""
    refused = _refused.get(server, frozenset())
    while True:
        request = _request(server, prompt, refused)
        try:
            chunks: openai.AsyncStream[ChatCompletionChunk] = await client.chat.completions.create(**request)
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            named = [name for name in (*_OPTIONAL, "max_tokens") if name in str(error.body)]
            suspect = next((name for name in (*named, *_OPTIONAL) if name in request), None)
            if suspect is None or _cause(error) == _STATUSES[402]:
                raise
            refused |= {suspect}
        else:
            _refused[server] = refused
            return chunks


async def _receive(
    client: openai.AsyncOpenAI, server: Server, prompt: Prompt, until: float, arrivals: Arrivals
) -> None:
    try:
        with anyio.fail_after(until - time.time()):  # the SDK waits for no rate limit beyond this
            async with await _opened(client, server, prompt) as chunks:
                async for chunk in chunks:
                    arrivals.put(chunk)
    except Exception as error:
        arrivals.put(error)
    else:
        arrivals.put(None)


def _chunks(arrivals: Arrivals) -> Iterator[ChatCompletionChunk]:
    while True:
        try:
            arrived = arrivals.get(timeout=HEARTBEAT_SECONDS)
        except queue.Empty:
            arrived = _SILENCE
        if arrived is None:
            return
        if isinstance(arrived, Exception):
            raise arrived
        yield arrived


def _pieces(chunks: Iterator[ChatCompletionChunk], prompt: Prompt, tally: Tally) -> Iterator[str]:
    length, finish, usage, paid = 0, None, None, True
    try:
        for chunk in chunks:
            usage, text = chunk.usage or usage, ""
            for choice in chunk.choices or ():
                finish = choice.finish_reason or finish
                if finish == "content_filter" or (choice.delta and choice.delta.refusal):
                    raise ServerFault("the model refused")
                text += (choice.delta and choice.delta.content) or ""
            length += len(text)
            if length > LONGEST_ANSWER:
                raise ServerFault("the answer is too long")
            yield text
    except (openai.APIStatusError, openai.APIConnectionError):
        paid = length > 0
        raise
    finally:  # a stream that ends early reports no usage, but is still paid for
        if paid:
            sent = len(prompt.system) + len(prompt.user)
            tally.prompt_tokens += _tokens(getattr(usage, "prompt_tokens", None), sent)
            tally.completion_tokens += _tokens(getattr(usage, "completion_tokens", None), length)
    if finish is None:
        raise ServerFault("the stream was cut short")
    if finish == "length":
        raise ServerFault("the answer ran out of tokens, so the model may need a lower effort")


def _tokens(reported: object, characters: int) -> int:
    """A wild figure would defeat the caps, or not fit its column."""
    if isinstance(reported, int) and 0 < reported <= MOST_TOKENS_BELIEVED:
        return reported
    return characters // CHARACTERS_A_TOKEN


def _cause(error: openai.APIStatusError) -> str:
    """Without the server's own text, which can quote the key."""
    if any(sign in str(error.body) for sign in _NO_CREDIT):
        return _STATUSES[402]
    if str(error.code).endswith("spend_limit_exceeded"):
        return "the account's spend limit is reached"
    usual = "server error" if isinstance(error, openai.InternalServerError) else "the request failed"
    return _STATUSES.get(error.status_code, usual)
