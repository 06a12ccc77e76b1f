"""Time and memory of a large import: python -m benchmarks.importing [--rows N ...] [--shapes NAME ...]

Makes up a file, and imports it with `import_catalog` into an empty store of its own, which has no worker, so
nothing is embedded. The time runs from the command's start to its end; CPU and memory are that process's.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice, product
from pathlib import Path

from shop.launcher.lease import Lease
from shop.launcher.places import CODE_ROOT, DataFolder
from tests.harness import isolation  # noqa: F401  # never a store that the shell names

SHAPES = ("products", "variants")
KINDS = {
    "Clothing": ["Jacket", "Shirt", "Sweater", "Trousers", "Dress", "Coat"],
    "Footwear": ["Boots", "Sandals", "Trainers", "Slippers"],
    "Home": ["Blanket", "Cushion", "Rug", "Curtain", "Towel"],
    "Bags": ["Backpack", "Tote", "Holdall", "Satchel"],
}
COLORS = ["Black", "White", "Navy", "Olive", "Red", "Sand", "Grey", "Teal", "Rust", "Cream"]
MATERIALS = ["Cotton", "Wool", "Linen", "Leather", "Nylon", "Canvas", "Cork", "Fleece"]
USES = ["Travel", "Work", "Hiking", "Weekends", "Winter", "Summer", "Gifts"]
NAMES = [
    "".join(parts).title() for parts in product("bdfklmnrstv", ["ar", "el", "in", "or"], "dkmstv", "aeio")
]
SENTENCES = [
    "Cut from {material} that softens with every wash, it keeps its shape for years.",
    "The {name} was drawn for {use}, with doubled seams wherever the strain is greatest.",
    "A small workshop finishes each {kind} by hand and checks it twice before packing.",
    "It folds down to {number} cm and springs back without a crease.",
    "Wipe it with a damp cloth, or wash it cool and dry it in the shade.",
    "This season's {color} is dyed in small lots, so no two are quite alike.",
    "We mend it free of charge for {number} months after you buy it.",
]
FOUND = "from catalog.search import Query, search; print(len(search(Query(text='wool jacket')).cards))"


def rows(shape: str) -> Iterator[dict[str, object]]:
    dice = random.Random(1)
    for number in count(1):
        department = dice.choice(list(KINDS))
        kind, name = dice.choice(KINDS[department]), dice.choice(NAMES)
        material, color, uses = dice.choice(MATERIALS), dice.choice(COLORS), dice.sample(USES, 2)
        facts = {"kind": kind, "material": material, "color": color, "use": uses[0]}
        facts = {key: word.lower() for key, word in facts.items()} | {"name": name}
        sentences = (one.format(**facts, number=dice.randint(6, 60)) for one in dice.sample(SENTENCES, 5))
        price = dice.randint(900, 30000) / 100
        row: dict[str, object] = {
            "ID": f"{number:07}",
            "Name": f"{name} {material} {kind}",
            "Brand": dice.choice(NAMES[::3]),
            "Category": f"{department} > {kind}",
            "Description": "".join(f"<p>{sentence}</p>" for sentence in sentences),
            "Tags": f"{name}, {material}",
            "Price": f"{price:.2f}",
            "Sale price": f"{price * 0.8:.2f}" if dice.random() < 0.2 else "",
            "Cost": f"{price * 0.4:.2f}",
            "Color": color,
            "Material": material,
            "Good for": " | ".join(uses),
            "Weight (kg)": dice.randint(10, 400) / 100,
            "Waterproof": dice.choice(["yes", "no"]),
            "Images": " | ".join(f"https://example.com/photos/{number}-{side}.jpg" for side in "ab"),
        }
        sizes = ["XS", "S", "M", "L", "XL", "XXL"][: dice.randint(2, 6)]
        for own in [{"Size": size} for size in sizes] if shape == "variants" else [{}]:
            yield row | own | {"SKU": f"{number}-{own.get('Size', 'one')}", "Stock": dice.randint(0, 80)}


def write(path: Path, shape: str, size: int) -> None:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(next(rows(shape))))
        writer.writeheader()
        writer.writerows(islice(rows(shape), size))


def measure(shape: str, size: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o711)  # Under root, PostgreSQL runs as another user.
        file = folder / "catalog.csv"
        write(file, shape, size)
        manage = [sys.executable, str(CODE_ROOT / "manage.py"), "--data-dir", str(folder / "store")]
        search = [*manage, "shell", "--no-imports", "-c", FOUND]
        with Lease(DataFolder(folder / "store")).held():
            subprocess.run(search, check=True, capture_output=True)  # makes the database
            started = time.monotonic()
            with subprocess.Popen(
                [*manage, "import_catalog", file], stdout=subprocess.PIPE, text=True
            ) as run:
                report = run.stdout.read() if run.stdout else ""
                _, status, used = os.wait4(run.pid, 0)
            seconds = time.monotonic() - started
            assert status == 0, report
            assert "Rows skipped: 0." in report, report
            assert int(subprocess.check_output(search)), "the products are not searchable by their words"
        peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        cpu, megabytes = used.ru_utime + used.ru_stime, file.stat().st_size / 1e6
        return f"{shape:10}{size:8,}{megabytes:9.1f}{seconds:9.1f}{cpu:9.1f}{peak / 1e6:9.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[12_500, 25_000, 50_000])
    parser.add_argument("--shapes", choices=SHAPES, nargs="+", default=SHAPES, help="what a row holds")
    given = parser.parse_args()
    print(f"{'Shape':10}{'Rows':>8}{'File MB':>9}{'Seconds':>9}{'CPU s':>9}{'Peak MB':>9}")
    for shape, size in product(given.shapes, given.rows):
        print(measure(shape, size), flush=True)


if __name__ == "__main__":
    main()
