import json

import pytest
from django.test import Client

from advisor import signalling, tasks
from advisor.models import Turn
from shop.api.openapi import document
from tests.api import described
from tests.harness.stores import PATIENCE
from tests.storefront.shelves import stock_shelves


class Caller:
    """A program with a visit of its own. It has no CSRF token, and holds every answer to the description."""

    def __init__(self):
        self.client, self.authorization = Client(enforce_csrf_checks=True), ""
        self.authorization = f"Bearer {self.call('POST', 'visits').json()['token']}"

    def call(self, method, path, body=b""):
        body = body if isinstance(body, bytes) else json.dumps(body)
        headers = {"Authorization": self.authorization}
        path = f"/api/v1/{path}"
        response = self.client.generic(method, path, body, "application/json", headers=headers)
        described.check(document(), method, path, response.status_code, response.json())
        return response

    def get(self, path):
        return self.call("GET", path).json()

    def say(self, text):
        return self.call("POST", "visit/messages", {"text": text}).json()

    def event(self, type_, **fields):
        return self.call("POST", "visit/events", {"type": type_, **fields}).json()


@pytest.fixture
def new_caller(db, monkeypatch, settings):
    """A request that waits for the worker does its job first. test_live.py has the real one."""
    wait = signalling.wait

    def work_then_wait(turn, seconds):
        tasks.advance(str(Turn.objects.get(pk=turn).visit_id))
        return wait(turn, seconds)

    settings.FLOORWALKER_TURN_DEADLINE = PATIENCE
    monkeypatch.setattr(signalling, "wait", work_then_wait)
    stock_shelves()
    return Caller


@pytest.fixture
def api(new_caller):
    return new_caller()
