"""Fits the weights of `advisor.goods.naming` to training/naming.txt, which the tagger has not seen."""

import os
from pathlib import Path

import django
import numpy as np

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.site.settings")
django.setup()

from advisor.goods.naming import signs  # noqa: E402
from advisor.language.knowledge import lines  # noqa: E402
from advisor.language.tagger import tagger  # noqa: E402
from training.notation import parse  # noqa: E402

STEPS, RATE, DECAY = 1500, 0.5, 0.002


def main() -> None:
    """A choice among each title's words and 'none', by logistic regression."""
    titles, names = [], list[str]()
    for line in map(parse, lines(Path(__file__).with_name("naming.txt"))):
        found = list(signs(tagger().listing(line.text)))
        names = [*found[0], "none"]
        right = [end - 1 for role, _, end in line.spans if role == "kind"] or [-1]
        titles.append(
            (np.array([*([*one.values(), 0] for one in found), np.eye(len(names))[-1]], float), right)
        )
    weights = np.zeros(len(names))
    for _ in range(STEPS):
        slope = -DECAY * weights
        for rows, right in titles:
            chances = np.exp(rows @ weights)
            slope += (
                chances[right] @ rows[right] / chances[right].sum() - chances @ rows / chances.sum()
            ) / len(titles)
        weights += RATE * slope
    hits = np.mean([np.argmax(rows @ weights) in np.arange(len(rows))[right] for rows, right in titles])
    print(dict(zip(names, weights.round(1).tolist(), strict=True)), f"right in {hits:.1%}")


main()
