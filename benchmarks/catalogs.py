"""Made-up catalogs, the same at every run: python -m benchmarks.catalogs PRODUCTS FILE

A smaller catalog is the start of a larger one.
"""

import csv
import math
import random
import sys
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

import yaml
from pydantic import BaseModel

Row = dict[str, object]


class Department(BaseModel):
    share: int
    shelves: dict[str, dict[str, str]]
    materials: list[str]
    sizes: list[str] = []
    genders: list[str] = [""]
    price: tuple[int, int]
    numbers: dict[str, tuple[int, int]]
    features: list[str]
    uses: list[str]

    @property
    def kinds(self) -> list[tuple[str, str, str]]:
        """Shelf, category, and the name of one product."""
        return [(shelf, *kind) for shelf, kinds in self.shelves.items() for kind in kinds.items()]


class Words(BaseModel):
    colors: list[str]
    lines: list[list[str]]
    brands: list[list[str]]
    styles: list[str]
    sentences: list[str]
    departments: dict[str, Department]


WORDS = Words.model_validate(yaml.safe_load(Path(__file__).with_name("words.yaml").read_text()))
LINES = ["".join(parts) for parts in product(*WORDS.lines)]
_ALL_BRANDS = ["".join(parts) for parts in product(*WORDS.brands)]
BRANDS = {name: random.Random(name).sample(_ALL_BRANDS, 60) for name in WORDS.departments}
COLUMNS = [
    *("ID", "Name", "Brand", "Category", "Description", "Color", "Material", "Gender", "Image"),
    *dict.fromkeys(number for one in WORDS.departments.values() for number in one.numbers),
    *("SKU", "Size", "Price", "Sale price", "Stock"),
]
SOLD_OUT, ON_SALE = 0.08, 0.15


def skewed(dice: random.Random, choices: list[str]) -> str:
    """The first are common and the last rare, as brands and colours are in a shop."""
    return dice.choices(choices, [1 / (place + 2) for place in range(len(choices))])[0]


def some_department(dice: random.Random) -> tuple[str, Department]:
    departments = WORDS.departments
    return dice.choices(list(departments.items()), [one.share for one in departments.values()])[0]


def ref(number: int) -> str:
    return f"p{number:06}"


def rows(numbers: Iterable[int]) -> Iterator[Row]:
    """A row for each variant of these products."""
    for number in numbers:
        dice = random.Random(number)
        name, department = some_department(dice)
        shared = _product(dice, name, department) | {
            "ID": ref(number),
            "Image": f"https://photos.invalid/{number}.jpg",
        }
        price = round(math.exp(dice.uniform(*map(math.log, department.price)))) - 0.01
        sale = f"{price * 0.8:.2f}" if dice.random() < ON_SALE else ""
        sold_out = dice.random() < SOLD_OUT
        first = dice.randrange(3)
        for size in department.sizes[first : first + dice.randint(2, 4)] or [""]:
            stock = 0 if sold_out or (size and dice.random() < SOLD_OUT) else dice.randint(1, 60)
            own = {"SKU": f"{ref(number)}{size}", "Size": size, "Price": f"{price:.2f}", "Stock": stock}
            yield shared | own | {"Sale price": sale}


def _product(dice: random.Random, name: str, department: Department) -> Row:
    shelf, category, kind = dice.choice(department.kinds)
    line, brand = dice.choice(LINES), skewed(dice, BRANDS[name])
    color, material = skewed(dice, WORDS.colors), skewed(dice, department.materials)
    facts = {"kind": kind.lower(), "color": color.lower(), "material": material.lower()}
    features, uses = dice.sample(department.features, 3), dice.sample(department.uses, 3)
    sentences = (
        sentence.format(**facts, line=line, brand=brand, feature=feature, use=use)
        for sentence, feature, use in zip(dice.sample(WORDS.sentences, 3), features, uses, strict=True)
    )
    return {
        "Name": f"{line} {dice.choice(WORDS.styles)} {material} {kind}",
        "Brand": brand,
        "Category": f"{name} > {shelf} > {category}",
        "Description": " ".join(sentences).replace("its a ", "its ").replace("its an ", "its "),
        "Color": color,
        "Material": material,
        "Gender": dice.choice(department.genders),
        **{heading: dice.randint(*ends) for heading, ends in department.numbers.items()},
    }


def write(path: Path, numbers: Iterable[int]) -> Path:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS)
        writer.writeheader()
        writer.writerows(rows(numbers))
    return path


if __name__ == "__main__":
    write(Path(sys.argv[2]), range(int(sys.argv[1])))
