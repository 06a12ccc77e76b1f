"""Plays conversations/*.yaml on the whole demo. docs/evaluating.md describes the format."""

from pathlib import Path

import pytest

from advisor.evaluation.testing import cases_in, check


@pytest.mark.parametrize("case", cases_in(Path(__file__).with_name("conversations")), ids=lambda c: c.name)
def test_conversation(chat, case):
    check(case)
