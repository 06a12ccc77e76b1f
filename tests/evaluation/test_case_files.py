import pytest

from advisor.evaluation import reading
from advisor.evaluation.cases import Step
from advisor.evaluation.checks import CHECKS
from advisor.evaluation.outputs import departures
from advisor.registry import declared


def test_every_agent_has_cases():
    assert {case.agent for case in reading.read(reading.installed())} >= set(declared())


def test_every_check_of_the_format_is_made():
    assert set(Step.model_construct(set(Step.model_fields)).checks) == set(CHECKS)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "maps each case's name"),
        ("a:\n  - {say: hi\nb: []", 3, "not YAML"),
        ("a:\n  - {say: hi}\n  - say: hi\n    filtres: []", 4, "Did you mean 'filters'"),
        ("a:\n  - {say: yes}", 2, "put it in quotes"),
        ("a:\n  - {say: hi, open: x}", 2, "exactly one of"),
        ("a:\n  - hello", 2, "must be a mapping"),
        ("a:\n  - {say: hi, has: [price <= 5]}", 2, "KEY OPERATOR VALUE"),
        ("a:\n  - {say: hi, outcome: happy}", 2, "'results'"),
        ("a: [{say: hi}]\na: [{say: ho}]", 2, "given twice"),
        ("a: &x [{say: hi}]\nb: *x", 2, "no aliases"),
        ("a: " + "[" * 5000, 1, "nests at most"),
        ("a: []", 1, "at least 1"),
        ("a:\n  agent: filter\n  steps: [{say: hi}]", 2, "takes 'finds'"),
        ("a: [{say: hi, agents: {filtr: {}}}]", 1, "Did you mean 'filter'"),
        ("a: [{say: hi, agents: {filter: {fact: []}}}]", 1, "has no 'fact'"),
        ("a: [{say: hi, given: {reader: {reading: {social: odd}}}}]", 1, "given.reader.reading.social"),
    ],
)
def test_a_malformed_file_is_refused_with_its_place(written, text, line, cause):
    with pytest.raises(reading.BadCase) as refusal:
        written(text)
    assert f"own.yaml:{line}: " in str(refusal.value)
    assert cause in str(refusal.value)


def test_a_file_is_read_as_windows_saves_it(written):
    for encoding in ("utf-8-sig", "utf-16"):
        assert written("a:\r\n  - {say: café}\r\n".encode(encoding))[0].steps[0].say == "café"
    with pytest.raises(reading.BadCase, match="UTF-8"):
        written("a: [{say: café}]".encode("cp1252"))


def test_a_pattern_names_only_what_matters():
    red = {"key": "color", "operator": "==", "value": "Red"}
    found = {"commands": [{"type": "refined", "add": [red]}], "facts": [{"kind": "x"}], "stop": False}
    assert not list(departures({"commands": ["refined", {"add": ["color == Red"]}]}, found))
    assert list(departures({"commands": [{"add": ["color == Tan"]}], "facts": [], "stop": True}, found)) == [
        'commands[0].add: expected "color == Tan", found ["color == Red"]',
        'facts: expected [], found [{"kind": "x"}]',
        "stop: expected true, found false",
    ]
