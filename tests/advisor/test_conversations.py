"""Plays conversations/*.yaml on small_shop.csv. docs/evaluating.md describes the format."""

from pathlib import Path

import pytest

from advisor.evaluation.testing import cases_in, check


@pytest.mark.parametrize("case", cases_in(Path(__file__).with_name("conversations")), ids=lambda c: c.name)
def test_conversation(small_shop, chat, case):
    check(case)
