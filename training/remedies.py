"""Fits `catalog.ranking.remedies` to training/needs, by kernel ridge regression on the embeddings."""

from pathlib import Path

import numpy as np

from advisor.language.knowledge import lines
from catalog.embeddings import Vector, embed, embed_all
from catalog.ranking.remedies import OWN_WORDS, kernel, unit

NEEDS = Path(__file__).with_name("needs")
ANCHORS, RIDGE, HELD_OUT, LEADING = 4000, 0.1, 500, 5
SHARES = (1, 0.6, 0.4)
"""Of the first, second and third kind."""


def _fitted(needs: Vector, goods: Vector) -> tuple[np.ndarray, np.ndarray]:
    """As they are stored: the anchors in 8 bits, and the weights in 16."""
    chosen = needs[:ANCHORS]
    anchors = (127 * chosen / np.abs(chosen).max(axis=1, keepdims=True)).round().astype(np.int8)
    exact = unit(anchors.astype(np.float32))
    across = kernel(needs, exact).astype(np.float64)
    penalty = RIDGE * kernel(exact, exact) + 1e-4 * np.eye(len(exact))
    # Less their mean, or every need would lead to the commonest sort of goods.
    weights = np.linalg.solve(across.T @ across + penalty, across.T @ (goods - goods.mean(axis=0)))
    return anchors, weights.astype(np.float16)


def train(target: Path) -> str:
    """Writes the weights, and tells how a fit without some of the lines does on those."""
    pairs = [line.split(" | ") for path in sorted(NEEDS.glob("*.txt")) for line in lines(path)]
    pairs = [pairs[place] for place in np.random.default_rng(0).permutation(len(pairs))]
    kinds = [[kind.strip() for kind in listed.split(";")] for _, listed in pairs]
    names = sorted({kind for own in kinds for kind in own})
    named = dict(zip(names, embed_all(names), strict=True))
    needs = np.array([embed(need) for need, _ in pairs])
    goods = unit(
        np.array([sum(named[k] * share for k, share in zip(own, SHARES, strict=False)) for own in kinds])
    )

    def found(vectors: Vector) -> float:
        best = np.argsort(-vectors @ np.array(list(named.values())).T)[:, :LEADING]
        return float(
            np.mean([any(names[at] in own for at in row) for row, own in zip(best, kinds, strict=False)])
        )

    anchors, weights = _fitted(needs[HELD_OUT:], goods[HELD_OUT:])
    held = needs[:HELD_OUT]
    led = unit(kernel(held, unit(anchors.astype(np.float32))) @ weights.astype(np.float32)) + OWN_WORDS * held
    anchors, weights = _fitted(needs, goods)
    np.savez_compressed(target, anchors=anchors, weights=weights)
    return (
        f"needs {len(pairs):,} lines  a right kind among the first {LEADING} of {len(names):,}: "
        f"{found(led):.1%}, and {found(held):.1%} by the plain embedding"
    )
