"""An app that is no part of the project, written for one test."""

import importlib
import re
import sys
from pathlib import Path
from textwrap import dedent
from unittest.mock import patch

import pytest
from django.test import modify_settings

from shop.launcher.places import CODE_ROOT


def blocks_in(page):
    """Each fenced block of a page of the docs, as its language and its text."""
    return re.findall(
        r"^```(\w+)\n(.*?)^```", (CODE_ROOT / "docs" / page).read_text(), re.DOTALL | re.MULTILINE
    )


def path_of(block):
    return block.partition("\n")[0].removeprefix("# ")


def files_in(page):
    return [(path_of(text), text) for language, text in blocks_in(page) if language in ("python", "yaml")]


def install(app):
    """Returns the change, whose `disable` takes it back."""
    change = modify_settings(INSTALLED_APPS={"prepend": app})
    with patch("unfold.apps.DefaultAppConfig.ready"):  # a second call would put an empty admin in place
        change.enable()
    return change


class Outside:
    """The app `myshop`, in a folder on the path."""

    def __init__(self, root):
        self.root, self._change = root, None

    def install(self, files=()):
        """Write these files, and load the app afresh."""
        for name, text in {"myshop/__init__.py": "", **dict(files)}.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(dedent(text))
        self.remove()
        self._change = install("myshop")

    def remove(self):
        if self._change:
            self._change.disable()
            self._change = None
        for name in [name for name in sys.modules if name.partition(".")[0] == "myshop"]:
            del sys.modules[name]
        importlib.invalidate_caches()


@pytest.fixture
def outside(tmp_path, monkeypatch):
    # Whoever has followed the tutorial has a myshop of their own, which no test may write to.
    monkeypatch.setattr(sys, "path", [one for one in sys.path if not Path(one, "myshop").exists()])
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    app = Outside(tmp_path)
    yield app
    app.remove()
