"""What a shopper does and sees, for the Chromium tests."""

import json
import re

from playwright.sync_api import expect


def tick(page, label):
    """A value in the sidebar; its name ends with its count."""
    return page.get_by_role("checkbox", name=re.compile(rf"^{re.escape(label)} \d+$"))


def chips(page):
    return page.locator(".chip .words")


def names(page):
    return page.locator("#grid h2")


def say(page, text):
    """Send a message and wait for its finished answer, which is returned."""
    page.wait_for_load_state()  # until the page's script has run, Enter only starts a new line
    page.get_by_label("Message to the advisor").fill(text)
    page.keyboard.press("Enter")
    turn = page.locator(".turn.done", has=page.locator(".said", has_text=text)).last
    expect(turn).to_be_attached()
    return turn


def frames_of(page):
    frames = []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda text: frames.append(json.loads(text))))
    return frames


def mark(page):
    """Leave something that a page load would wipe."""
    page.evaluate("window.notReloaded = true")


def is_marked(page):
    return page.evaluate("window.notReloaded === true")
