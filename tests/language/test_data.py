"""The files of advisor/language/data agree with one another and with the code."""

from string import Formatter

import pytest

from advisor.language.knowledge import DATA, knowledge, load
from advisor.language.words.classes import READ
from advisor.replies import translations, wordings


@pytest.mark.parametrize("path", sorted(DATA.rglob("*.yaml")), ids=lambda path: path.stem)
def test_a_table_loads(path):
    assert load(str(path.relative_to(DATA).with_suffix("")))


def test_kinds_refer_to_kinds():
    kinds = knowledge().kind
    assert {name for kind in kinds.values() for name in kind.under} <= set(kinds)


@pytest.mark.parametrize("language", READ[1:])
def test_what_cannot_be_read_is_said_with_the_same_slots(language):
    def slots(wording):
        return {name for _, name, _, _ in Formatter().parse(wording) if name}

    assert {"unclear", "unsold", "not_understood", "left"} <= translations()[language].keys()
    for kind, own in translations()[language].items():
        assert all(slots(one) <= set().union(*map(slots, wordings()[kind])) for one in own), kind
