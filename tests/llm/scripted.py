"""An OpenAI-compatible server on loopback that does as it is told.

    with ScriptedServer() as server:
        server.on(READING, fail(429, retry_after=0), reads(("search", "boots", "kind boots")))
        server.on(REPLY, writes("One sentence.", Gate(), "And another."))

Replies are used in order, and the last repeats.
By hand: python -m tests.llm.scripted --port 8201 --mode lying
"""

import argparse
import json
import re
import select
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.llm import lies

READING, WITNESS, REPLY, PROSE, ANY = "Understanding", "Testimony", "Reply", "prose", "any"
PLAIN_PROSE = ("Here is what I found.", "I hope you like them.")
USAGE = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
TICK = 0.02


@dataclass
class Request:
    body: dict
    headers: dict
    started: float = field(default_factory=time.time)
    ended: float | None = None
    hung_up: bool = False
    """Whether the client left before the reply was over."""

    @property
    def form(self):
        return self.body.get("response_format", {}).get("json_schema")

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def data(self):
        return lies.fenced(self.prompt)

    @property
    def schema(self):
        """From `response_format`, or else from the end of the prompt, where a repair puts it."""
        if self.form:
            return self.form["schema"]
        spelt_out = re.search(r'\{"(?:\$defs|description|properties)": .*\}$', self.prompt)
        return spelt_out and json.loads(spelt_out[0])

    @property
    def name(self):
        if self.form:
            return self.form["name"]
        return self.schema["title"] if self.schema else PROSE


class Gate(threading.Event):
    """As a piece of a reply, it holds the stream until it is set or the client leaves."""


def say(*pieces, finish="stop", usage=USAGE, pause=0):
    """Stream text, or a dict as JSON. With `finish=None` the stream just ends."""

    def reply(wire):
        wire.begin()
        for piece in pieces:
            if isinstance(piece, Gate):
                wire.hold(piece.is_set)
                continue
            for word in re.findall(r"\s*\S+|\s+", piece if isinstance(piece, str) else json.dumps(piece)):
                wire.delta({"content": word})
                wire.pause(pause)
        wire.end(finish, usage)

    return reply


def fill(**fields):
    """The plainest object of the schema asked for, with these fields set."""
    return lambda wire: say(lies.plainest(wire.request.schema) | fields)(wire)


def reads(*clauses, language="en"):
    """A clause is its act, the words said, and spans such as "kind boots". "= TEXT" gives its English."""

    def step(act, said, *parts):
        spans = [dict(zip(("role", "text"), one.split(" ", 1), strict=True)) for one in parts]
        english = "".join(one["text"] for one in spans if one["role"] == "=")
        return {"act": act, "said": said, "english": english, "spans": [s for s in spans if s["role"] != "="]}

    return say({"language": language, "clauses": [step(*clause) for clause in clauses]})


def witnesses(*orders, numbers=(), product="it", several=False, able=True):
    """These orders are heard in the shopper's message, and unless `able` in each of the others too."""

    def reply(wire):
        from advisor.llm.witness import CONTROLS  # noqa: PLC0415  # the server also runs without Django

        known = (
            CONTROLS.get(one["message"]) if able else None for one in wire.request.data["messages"].values()
        )
        details = {"product": product, "several": several, "numbers": list(numbers)}
        heard = [
            {"orders": [{"order": one} | details for one in (orders if own is None else own)]}
            for own in known
        ]
        say({"messages": heard})(wire)

    return reply


def writes(*sentences, cards=None, outcome="results", search_again=(), suggestions=(), **streaming):
    """A sentence is a text, a pair with its English, or a Gate. The first results are its cards."""

    def reply(wire):
        searches = wire.request.data.get("task", {}).get("searches", [])
        first = [number for one in searches for number in one["results"][:4]]
        again = [dict(zip(("role", "text"), one.split(" ", 1), strict=True)) for one in search_again]
        head = {"search_again": again, "outcome": outcome, "cards": first if cards is None else cards}
        pieces, comma = [json.dumps(head)[:-1] + ', "sentences": ['], ""
        for one in sentences:
            if isinstance(one, Gate):
                pieces.append(one)
                continue
            text, english = (one, "") if isinstance(one, str) else one
            pieces.append(comma + json.dumps({"text": text, "english": english}))
            comma = ", "
        say(*pieces, f'], "suggestions": {json.dumps(list(suggestions))}}}', **streaming)(wire)

    return reply


def plain(wire, pause=0):
    if wire.request.name == REPLY:
        writes(*PLAIN_PROSE, pause=pause)(wire)
    else:
        (fill() if wire.request.schema else say(" ".join(PLAIN_PROSE), pause=pause))(wire)


def lie(seed=0):
    def reply(wire):
        schema, prompt = wire.request.schema, wire.request.prompt
        say(lies.Liar(schema, prompt, seed).answer() if schema else lies.prose(f"{seed} {prompt}"))(wire)

    return reply


def fail(status, *, retry_after=None, code=None, param=None, message="Scripted failure."):
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    error = {"message": message, "code": code, "param": param}
    return raw(json.dumps({"error": error}), status=status, headers=headers)


def raw(body, *, status=200, kind="application/json", headers=None):
    def reply(wire):
        wire.head(status, {"Content-Type": kind, "Content-Length": len(body.encode())} | (headers or {}))
        wire.wfile.write(body.encode())

    return reply


def without_schemas(otherwise=plain):
    """A server that answers 400 to `response_format`."""
    refusal = fail(400, message="response_format is not supported.")
    return lambda wire: (refusal if wire.request.form else otherwise)(wire)


def stall(wire):
    """Not even the headers."""
    wire.hold(lambda: False)


def dribble(wire):
    """Never silent, and never done."""
    wire.begin()
    while True:
        wire.delta({"content": " "})
        wire.pause(TICK)


def keep_alive(wire):
    """Only comment lines, which gateways send while they wait for a model."""
    wire.begin()
    while True:
        wire.chunk(": waiting\n\n")
        wire.pause(TICK)


def refuse(wire):
    wire.begin()
    wire.delta({"refusal": "I can't help with that."})
    wire.end("stop", USAGE)


def cut(text):
    """The connection drops in the middle of the body."""

    def reply(wire):
        wire.begin()
        wire.delta({"content": text})

    return reply


empty = say("")
ignore_schema = say("Certainly! Let me think about that for you.")


class Wire(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        self.close_connection = True
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.request = Request(body, {name.lower(): value for name, value in self.headers.items()})
        reply = self.server.reply_to(self.request) if self.path == "/v1/chat/completions" else fail(404)
        try:
            self.pause(self.server.delay)
            reply(self)
        except OSError:
            self.request.hung_up = True
        self.request.ended = time.time()

    def head(self, status, headers):
        self.send_response(status)
        for name, value in (headers | {"Connection": "close"}).items():
            self.send_header(name, str(value))
        self.end_headers()

    def begin(self):
        self.head(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        self.delta({"role": "assistant", "content": None})

    def chunk(self, text):
        self.wfile.write(b"%x\r\n%b\r\n" % (len(text.encode()), text.encode()))

    def event(self, **fields):
        common = {"id": "scripted", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
        self.chunk(f"data: {json.dumps(common | fields)}\n\n")

    def delta(self, delta, finish=None):
        self.event(choices=[{"index": 0, "delta": delta, "finish_reason": finish}])

    def end(self, finish, usage):
        if finish:
            self.delta({}, finish)
            if usage and self.request.body.get("stream_options", {}).get("include_usage"):
                self.event(choices=[], usage=usage)
            self.chunk("data: [DONE]\n\n")
        with suppress(OSError):  # a client may leave at [DONE]
            self.chunk("")

    def pause(self, seconds):
        # The request has been read, so the socket is readable only once the client has closed it.
        if seconds and (select.select([self.connection], [], [], seconds)[0] or self.server.closing):
            raise ConnectionAbortedError

    def hold(self, released):
        while not released():
            self.pause(TICK)

    def log_message(self, *_):
        pass


class ScriptedServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port=0, *, delay=0):
        """`delay` is the seconds before each reply."""
        super().__init__(("127.0.0.1", port), Wire)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.delay, self.closing, self.lock = delay, False, threading.Lock()
        self.reset()

    def reset(self):
        self.requests, self.script = [], {ANY: [plain]}

    def on(self, name, *replies):
        """`name` is a schema's name, PROSE or ANY."""
        self.script[name] = list(replies)

    def asked(self, name):
        return [request for request in self.requests if request.name == name]

    def reply_to(self, request):
        with self.lock:
            self.requests.append(request)
            replies = self.script.get(request.name) or self.script[ANY]
            return replies.pop(0) if len(replies) > 1 else replies[0]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[TICK], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing = True
        self.shutdown()
        self.server_close()


def slow(wire):
    plain(wire, pause=0.3)


MODES = {"plain": plain, "lying": lie(), "slow": slow, "stalling": stall, "failing": fail(500)}


def main():
    parser = argparse.ArgumentParser(description="A scripted OpenAI-compatible server on 127.0.0.1.")
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--mode", choices=MODES, default="plain")
    parser.add_argument("--delay", type=float, help="seconds before each reply: 0, or 0.3 when slow")
    given = parser.parse_args()
    usual = 0.3 if given.mode == "slow" else 0
    server = ScriptedServer(given.port, delay=usual if given.delay is None else given.delay)
    server.on(ANY, MODES[given.mode])
    print(f"OPENAI_BASE_URL={server.url}", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
