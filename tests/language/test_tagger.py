"""The weights that ship, and the lines that they are made from."""

import json
import random

import pytest

from advisor.language.tagger import LABELS, WEIGHTS, Tagger, tag
from training import notation, scoring
from training.varying import Variation

FLOORS = {
    "en/plain": 0.97,
    "en/talk": 0.82,
    "de/talk": 0.85,
    "es/talk": 0.85,
    "et/talk": 0.85,
    "fr/talk": 0.85,
}


def test_the_weights_were_trained_on_these_labels():
    session = Tagger().session
    assert json.loads(session.get_modelmeta().custom_metadata_map["labels"]) == json.loads(json.dumps(LABELS))
    sizes = [len(LABELS["acts"]), 2, 1 + 2 * len(LABELS["roles"]), len(LABELS["languages"])]
    assert [output.shape[-1] for output in session.get_outputs()] == sizes


def test_the_weights_are_small_and_keep_their_licence():
    assert sum(file.stat().st_size for file in WEIGHTS.iterdir()) < 50_000_000
    assert Tagger().session.get_modelmeta().custom_metadata_map["base"] in (WEIGHTS / "NOTICE").read_text()
    assert "Apache License" in (WEIGHTS / "LICENSE").read_text()


@pytest.mark.parametrize(("name", "floor"), FLOORS.items())
def test_the_check_sets_are_read_cleanly(name, floor):
    lines = notation.read(notation.CHECKS / f"{name}.txt")
    clean = [not any(scoring.judge(line, tag(line.text, line.situation))) for line in lines]
    assert sum(clean) / len(clean) >= floor - 0.02  # 8-bit sums differ a little between processors


def test_every_label_has_lines_and_a_varied_line_keeps_its_form():
    lines = [line for own in notation.read_all(notation.LINES).values() for line in own]
    assert {act for line in lines for act in line.acts} == set(LABELS["acts"])
    assert {role for line in lines for role, _, _ in line.spans} == set(LABELS["roles"])
    assert {line.language for line in lines} == set(LABELS["languages"])
    variation = Variation(lines, random.Random(0))
    for line in lines[::10]:
        varied = variation.of(line)
        assert varied.words[0].opens_clause
        assert set(line.acts) <= set(varied.acts)
        assert len(varied.spans) >= len(line.spans)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("start | <seek> mugs", "'seek' is no label"),
        ("start | <search> [kind mugs", r"a stray \["),
        ("start | mugs", "must open with an act"),
        ("later | <search> mugs", "'later' is no label"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, line, cause):
    (tmp_path / "lines.txt").write_text(f"# A comment\n{line}\n")
    with pytest.raises(ValueError, match=f"line 2: .*{cause}"):
        notation.read(tmp_path / "lines.txt")


def test_a_long_message_is_read_to_its_end():
    text = (
        "It has been such a long week, and it rained on every single day of it. " * 12 + "Show me blue mugs."
    )
    frame = tag(text)
    assert [span.text for span in frame.clauses[-1].having("want", "kind")] == ["blue", "mugs"]
    assert all(text[span.start : span.end] == span.text for span in frame.having(*LABELS["roles"]))
