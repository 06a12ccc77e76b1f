"""A new tool needs no script, and steps run side by side within their limits."""

import json
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import ModuleType

import pytest
from django.core.exceptions import ImproperlyConfigured

from advisor.planning.plans import Plan, Step
from advisor.planning.running import Runner
from advisor.planning.tool import Result, saying, tool
from shop.orders.access import Owner
from tests.extending.outside import files_in
from tests.harness.stores import PATIENCE
from tests.planner.conftest import endings, steps


class Done(Result):
    def answer(self):
        return saying("Done.")


def run(*names):
    plan = Plan(steps=tuple(Step(tool=name, wanted=True) for name in names))
    return [ran.status for ran in Runner(Owner(), time.time() + PATIENCE, lambda _: None).run(plan)]


def test_independent_steps_run_together(add_to_toolbox):
    both = threading.Barrier(2, timeout=PATIENCE)

    @tool("Waiting", seconds=PATIENCE)
    def meet() -> Done:
        both.wait()
        return Done()

    add_to_toolbox(meet)
    assert run("meet", "meet") == ["done", "done"]


def test_a_tool_that_hangs_is_given_up(add_to_toolbox):
    released = threading.Event()

    @tool("Waiting", seconds=0.01)
    def hang() -> Done:
        released.wait(PATIENCE)
        return Done()

    add_to_toolbox(hang)
    assert run("hang") == ["failed"]
    released.set()


def test_a_tool_without_types_is_refused():
    with pytest.raises(ImproperlyConfigured, match="must give each parameter a type"):
        tool("Guessing")(lambda order: Done())


class Carrier(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.dumps({"grams": 420 if self.path.endswith("/PP4471GB") else 0}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def test_the_tool_in_the_docs_takes_part_with_no_script(robin, add_to_toolbox, monkeypatch):
    code = dict(files_in("extending.md"))["myshop/tools/parcel_footprint.py"]
    module = ModuleType("parcel_footprint")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(code, vars(module))
    add_to_toolbox(module.parcel_footprint)
    with ThreadingHTTPServer(("127.0.0.1", 0), Carrier) as carrier:
        threading.Thread(target=carrier.serve_forever, args=[0.02], daemon=True).start()
        monkeypatch.setenv("CARRIER_URL", f"http://127.0.0.1:{carrier.server_port}")
        played = robin.say("what's the carbon footprint of shipping my socks?")
        carrier.shutdown()
    assert steps(played)[-1] == "parcel_footprint(tracking_number=$2.tracking_number)"
    assert endings(played) == ["answered"]
    assert "420 g" in played.answer.reply
