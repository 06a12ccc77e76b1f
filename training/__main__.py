"""Trains the tagger on training/lines, writes its weights, and scores them on training/check."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from advisor.language.tagger import WEIGHTS, Pieces, Tagger
from shop.launcher.console import say
from training import notation, scoring, vocabulary

PASSES = 8


def train(passes: int, target: Path) -> None:
    """The old weights stay until the new ones are whole."""
    import torch  # noqa: PLC0415  # scoring needs none of these
    from huggingface_hub import hf_hub_download  # noqa: PLC0415

    from training import network  # noqa: PLC0415

    lines = [line for own in notation.read_all(notation.LINES).values() for line in own]
    checked = {line.text.lower() for own in notation.read_all(notation.CHECKS).values() for line in own}
    lines = [line for line in lines if line.text.lower() not in checked]
    say(f"Training on {len(lines):,} lines ...")
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as name:
        folder, whole = Path(name), Path(hf_hub_download(network.BASE, "tokenizer.json"))
        words = (word.text for line in lines if line.language != "other" for word in line.words)
        model = network.Network(vocabulary.cut(whole, words, folder / "pieces.json"))
        network.fit(model, lines, Pieces(folder / "pieces.json"), passes, say)
        network.export(model, folder / "tagger.onnx")
        target.mkdir(parents=True, exist_ok=True)
        for file in folder.iterdir():
            shutil.move(file, target / file.name)


def score(weights: Path, *, mistakes: bool) -> None:
    tagger = Tagger(weights)
    for name, lines in notation.read_all(notation.CHECKS).items():
        frames = [tagger.tag(line.text, line.situation) for line in lines]
        verdicts = list(map(scoring.judge, lines, frames))
        wrong_act, invented, missed = (sum(column) / len(lines) for column in zip(*verdicts, strict=True))
        clean = sum(not any(verdict) for verdict in verdicts) / len(lines)
        print(
            f"{name:12} {len(lines):4} lines  clean {clean:.1%}  "
            f"wrong act {wrong_act:.1%}  invented {invented:.1%}  missed {missed:.1%}"
        )
        for frame, verdict in zip(frames, verdicts, strict=True):
            if mistakes and any(verdict):
                faults = ", ".join(fault for fault, found in verdict._asdict().items() if found)
                print(f"  {faults}: {scoring.marked(frame)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run train", description=__doc__)
    add = parser.add_argument
    add("--passes", type=int, default=PASSES, metavar="N", help=f"over the lines (default: {PASSES})")
    add("--weights", type=Path, default=WEIGHTS, metavar="DIR", help="their folder (default: the store's)")
    add("--score-only", action="store_true", help="score the weights that are there; needs no PyTorch")
    add("--mistakes", action="store_true", help="show each message that is not read cleanly")
    given = parser.parse_args()
    if given.passes < 1:
        parser.error("--passes takes 1 or more")
    if given.score_only and not (given.weights / "tagger.onnx").exists():
        parser.error(f"{given.weights} holds no tagger.onnx")
    try:
        if not given.score_only:
            train(given.passes, given.weights)
        score(given.weights, mistakes=given.mistakes)
    except ValueError as error:
        sys.exit(str(error))


main()
