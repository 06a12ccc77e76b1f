"""Plays conversations/*.yaml on small_shop.csv. scripts.py describes the format."""

from pathlib import Path

import pytest

from tests.advisor.scripts import play, scripts_in


@pytest.mark.parametrize("steps", scripts_in(Path(__file__).with_name("conversations")))
def test_conversation(small_shop, chat, steps):
    play(chat, steps)
