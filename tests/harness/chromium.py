"""Find or install Chromium, keep it on this machine, and hear of what a page's policy blocks."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

# The headless shell is the same engine without the browser's own pages, which cost more than a test does.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    # Also covers what request routing can't see: websockets and the browser's own traffic.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Chromium logs most violations by itself, but not an eval whose error is caught.
REPORT = """addEventListener("securitypolicyviolation", ({ blockedURI, sourceFile, lineNumber }) =>
    console.error(`Content Security Policy blocked ${blockedURI} at ${sourceFile}:${lineNumber}`), true)"""


def launch(playwright):
    path = next(filter(None, map(shutil.which, NAMES)), None) or _playwrights_own(playwright)
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


def _playwrights_own(playwright):
    path = playwright.chromium.executable_path
    if not Path(path).exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if subprocess.run(install, check=False).returncode:
            pytest.fail("Could not download Chromium: install it so that `chromium` is on PATH.")
    return path


def confine(context, stores):
    """Abort every request that is not for one of `stores`. A pattern spares theirs a trip through Python."""
    own = "|".join(re.escape(f"{store.url}/") for store in stores) or "$"
    context.route(re.compile(f"^(?!{own})"), lambda route: route.abort("blockedbyclient"))


@contextmanager
def policed(context):
    """Fail on leaving if a page broke its Content-Security-Policy, or admin could not run an expression."""
    violations = []

    def logged(message):
        if "Content Security Policy" in message.text:
            violations.append(message.text)

    def raised(failure):
        if "/shop/js/expressions.js" in (failure.error.stack or ""):
            violations.append(failure.error.message)

    context.add_init_script(REPORT)
    context.on("console", logged)
    context.on("weberror", raised)
    yield violations
    assert not violations, "\n".join(violations)
