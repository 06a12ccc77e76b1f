"""Measures the real stack on made-up catalogs, with no language model. See docs/developing.md."""

import argparse
import asyncio
import json
import os
import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

from benchmarks import clicks, conversations, crowd, demo, messages, oscar, report, stores
from benchmarks.report import Figure
from shop.launcher.console import LaunchError, say
from tests.harness import isolation  # never a store or a model that the shell names
from tests.harness.stores import Store

SIZES = [1000, 10_000, 100_000]
JUDGED = 10_000  # the size that most targets are set for
PARTS = ["messages", "clicks", "recall", "sockets", "demo", "oscar"]


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run benchmark", description=__doc__)
    add = parser.add_argument
    add("--sizes", type=_count, nargs="+", default=SIZES, metavar="N", help="products in each catalog")
    add("--only", choices=PARTS, nargs="+", help="what to measure (default: all but oscar)")
    add("--keep", type=Path, metavar="DIR", help="keep the stores here, and use those that are here")
    add(
        "--embed",
        type=_count,
        default=sys.maxsize,
        metavar="N",
        help="blend the vectors of any further products",
    )
    add("--json", type=Path, metavar="FILE", help="also write the figures to this file")
    add("--visits", type=_count, default=30, metavar="N", help="for messages, and for clicks (default: 30)")
    add("--sockets", type=_count, default=200, metavar="N", help="open at once (default: 200)")
    add("--seconds", type=_count, default=120, metavar="N", help="for which they send (default: 120)")
    given = parser.parse_args()
    given.only = given.only or [part for part in PARTS if part != "oscar"]  # which has to be downloaded
    if "oscar" in given.only and JUDGED not in given.sizes:
        parser.error(f"oscar is measured on {JUDGED:,} products: add that to --sizes")
    if min(*given.sizes, given.embed) < conversations.SMALLEST:
        parser.error(f"--sizes and --embed take {conversations.SMALLEST:,} or more")
    if given.json and (given.json.is_dir() or not os.access(given.json.parent, os.W_OK)):
        parser.error(f"cannot write {given.json}")
    return given


def _parts(size: int, given: argparse.Namespace) -> set[str]:
    usual = JUDGED if JUDGED in given.sizes else max(given.sizes)
    only_at = {"recall": max(given.sizes), "clicks": usual, "sockets": usual, "oscar": JUDGED}
    return {part for part in given.only if part != "demo" and only_at.get(part, size) == size}


def _on_catalog(store: Store, size: int, given: argparse.Namespace) -> Iterator[Figure]:
    judged, parts = size == JUDGED, _parts(size, given)
    if blended := stores.blended(store):
        yield Figure("products whose vector is a blend of others'", blended)
    if "messages" in parts:
        yield from asyncio.run(messages.measure(store.port, given.visits, judged=judged))
    if "clicks" in parts:
        yield from asyncio.run(clicks.measure(store.port, given.visits, judged=judged))
    if "clicks" in parts and judged:
        (few, for_few), (many, for_many) = stores.inside(store, "benchmarks.queries")
        yield Figure(f"queries of a click that shows {few} of a page's cards", for_few)
        yield Figure(f"queries of a click that shows {many}", for_many, at_most=for_few)
    if "recall" in parts:
        for name, share, recall in stores.inside(store, "benchmarks.recall"):
            yield Figure(f"recall@20 with {name} ({share:.2%} of them)", recall, at_least=0.95)
    if "oscar" in parts:
        yield from oscar.measure(store.data_dir.parents[1], store, size)
    if "sockets" in parts:
        yield from asyncio.run(crowd.measure(store.port, given.sockets, given.seconds))


def _measure(home: Path, given: argparse.Namespace) -> Iterator[Figure]:
    sizes = [size for size in sorted(set(given.sizes)) if _parts(size, given)]
    medians = {}
    for size, store in [(size, stores.filled(home, size, given.embed)) for size in sizes]:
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
