"""Trains the tagger on training/lines, writes its weights, and scores them on training/check."""

import argparse
import os
import shutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import django

from advisor.language.tagger import WEIGHTS, Pieces, Tagger
from catalog.ranking.remedies import WEIGHTS as REMEDIES
from shop.launcher.console import say
from training import notation, remedies, scoring, vocabulary

PASSES = 8
FINISHING_PACE, TUNING_PACE = 0.4, 0.6
STRESSED = {"turns": 6, "terse": 4, "listings": 3, "baskets": 2}
"""How often the lines of these files count in a last, slow pass."""


def training_lines() -> dict[str, list[notation.Line]]:
    checked = {line.text.lower() for own in notation.read_all(notation.CHECKS).values() for line in own}
    found = notation.read_all(notation.LINES).items()
    return {name: [line for line in own if line.text.lower() not in checked] for name, own in found}


def stressed(by_file: dict[str, list[notation.Line]]) -> list[notation.Line]:
    times = {name: next((n for part, n in STRESSED.items() if part in name), 1) for name in by_file}
    return [line for name, own in by_file.items() for line in own * times[name]]


def train(passes: int, target: Path, *, tune: bool) -> None:
    """The old weights stay until the new ones are whole. To `tune` is to go on from the store's."""
    import torch  # noqa: PLC0415  # scoring needs none of these
    from huggingface_hub import hf_hub_download  # noqa: PLC0415

    from training import network  # noqa: PLC0415

    by_file = training_lines()
    lines = [line for own in by_file.values() for line in own]
    say(f"Training on {len(lines):,} lines ...")
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if tune:
            model = network.restored(WEIGHTS / "tagger.onnx")
            shutil.copy(WEIGHTS / "pieces.json", folder)
        else:
            whole = Path(hf_hub_download(network.BASE, "tokenizer.json"))
            words = (word.text for line in lines if line.language != "other" for word in line.words)
            model = network.Network(vocabulary.cut(whole, words, folder / "pieces.json"))
        pieces = Pieces(folder / "pieces.json")
        network.fit(model, lines, pieces, passes, say, TUNING_PACE if tune else 1)
        say("Finishing ...")
        network.fit(model, stressed(by_file), pieces, 1, say, FINISHING_PACE)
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
    add("--tune", action="store_true", help="go on from the store's weights, and not from the base model")
    add("--nouns", action="store_true", help="fit the matching of nouns to products instead")
    add("--needs", action="store_true", help="fit the remedies for needs instead; needs no PyTorch")
    add("--score-only", action="store_true", help="score the weights that are there; needs no PyTorch")
    add("--mistakes", action="store_true", help="show each message that is not read cleanly")
    given = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.site.settings")  # for the models' folder
    if given.needs:
        say(remedies.train(REMEDIES))
        return
    if given.nouns:
        django.setup()
        say(import_module("training.nouns").train())
        return
    if given.passes < 1:
        parser.error("--passes takes 1 or more")
    if given.score_only and not (given.weights / "tagger.onnx").exists():
        parser.error(f"{given.weights} holds no tagger.onnx")
    try:
        if not given.score_only:
            train(given.passes, given.weights, tune=given.tune)
        score(given.weights, mistakes=given.mistakes)
    except ValueError as error:
        sys.exit(str(error))


main()
