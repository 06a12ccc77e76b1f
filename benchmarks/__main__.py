"""Measures the real stack on made-up catalogs, with no language model. See docs/running.md."""

import argparse
import asyncio
import json
import os
import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

from benchmarks import clicks, conversations, crowd, demo, messages, report, stores
from benchmarks.report import Figure
from shop.launcher.console import LaunchError, say
from tests.harness import isolation  # never a store or a model that the shell names
from tests.harness.stores import Store

SIZES = [1000, 10_000, 100_000]
JUDGED = 10_000  # the size that most targets are set for
ON_CATALOGS = ["messages", "clicks", "recall", "sockets"]
PARTS = [*ON_CATALOGS, "demo"]


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run benchmark", description=__doc__)
    add = parser.add_argument
    add("--sizes", type=_count, nargs="+", default=SIZES, metavar="N", help="products in each catalog")
    add("--only", choices=PARTS, nargs="+", default=PARTS, help="what to measure")
    add("--keep", type=Path, metavar="DIR", help="keep the stores here, and use those that are here")
    add("--json", type=Path, metavar="FILE", help="also write the figures to this file")
    add("--visits", type=_count, default=30, metavar="N", help="for messages, and for clicks (default: 30)")
    add("--sockets", type=_count, default=200, metavar="N", help="open at once (default: 200)")
    add("--seconds", type=_count, default=120, metavar="N", help="for which they send (default: 120)")
    given = parser.parse_args()
    if min(given.sizes) < conversations.SMALLEST:
        parser.error(f"a catalog needs at least {conversations.SMALLEST:,} products")
    if given.json and (given.json.is_dir() or not os.access(given.json.parent, os.W_OK)):
        parser.error(f"cannot write {given.json}")
    return given


def _on_catalog(store: Store, size: int, given: argparse.Namespace) -> Iterator[Figure]:
    judged = size == JUDGED
    if "messages" in given.only:
        yield from asyncio.run(messages.measure(store.port, given.visits, judged=judged))
    if "clicks" in given.only:
        yield from asyncio.run(clicks.measure(store.port, given.visits, judged=judged))
    if "clicks" in given.only and judged:
        (few, for_few), (many, for_many) = stores.inside(store, "benchmarks.queries")
        yield Figure(f"queries of a click that shows {few} of a page's cards", for_few)
        yield Figure(f"queries of a click that shows {many}", for_many, at_most=for_few)
    if "recall" in given.only and size == max(given.sizes):
        for name, share, recall in stores.inside(store, "benchmarks.recall"):
            yield Figure(f"recall@20 with {name} ({share:.2%} of them)", recall, at_least=0.95)
    if "sockets" in given.only and (judged or len(given.sizes) == 1):
        yield from asyncio.run(crowd.measure(store.port, given.sockets, given.seconds))


def _measure(home: Path, given: argparse.Namespace) -> Iterator[Figure]:
    sizes = sorted(set(given.sizes)) if set(given.only) & set(ON_CATALOGS) else []
    medians = {}
    for size, store in [(size, stores.filled(home, size)) for size in sizes]:
        say(f"Measuring {size:,} products ...")
        with stores.running(store):
            for figure in _on_catalog(store, size, given):
                if figure.name == messages.MEDIAN:
                    medians[size] = figure.value
                yield replace(figure, name=f"{size:,} products: {figure.name}")
    if len(medians) > 1:
        small, large = sizes[0], sizes[-1]
        name = f"median message at {large:,} products over that at {small:,}"
        yield Figure(name, medians[large] / medians[small], "×", at_most=3)
    if "demo" in given.only:
        say("Measuring the demo ...")
        yield from demo.measure(home)


def main() -> None:
    given, figures = _arguments(), []
    home = (given.keep or Path(isolation.folder)).resolve()
    machine = f"{report.hardware()}. Load average before the run: {os.getloadavg()[0]:.1f}."
    try:
        home.mkdir(mode=0o711, parents=True, exist_ok=True)
    except OSError as error:
        sys.exit(f"Cannot keep the stores in {home} ({error.strerror}): give --keep another folder.")
    try:
        for figure in _measure(home, given):
            figures.append(figure)  # one by one, so that a run that fails shows what it had
    except LaunchError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        report.show(figures, machine)
        if given.json:
            listed = [asdict(one) | {"verdict": one.verdict} for one in figures]
            given.json.write_text(json.dumps({"machine": machine, "figures": listed}, indent=2) + "\n")


if __name__ == "__main__":
    main()
