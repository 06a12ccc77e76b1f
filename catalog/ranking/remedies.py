"""Leads from the words for a need to the embedding of the goods that meet it. docs/search.md says how."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from catalog.embeddings import Vector, embed

WEIGHTS = Path(__file__).with_name("remedies.npz")
SHARPNESS = 2.0
EARLIER = 0.7
OWN_WORDS = 0.25
"""What the need's own embedding counts for beside its remedies, which may miss a trade."""


def unit(vectors: Vector) -> Vector:
    scaled: Vector = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def kernel(needs: Vector, anchors: Vector) -> Vector:
    nearness: Vector = np.exp(np.float32(SHARPNESS) * (needs @ anchors.T - 1))
    return nearness


@cache
def _loaded() -> tuple[Vector, Vector]:
    with np.load(WEIGHTS) as stored:
        return unit(stored["anchors"].astype(np.float32)), stored["weights"].astype(np.float32)


@lru_cache(maxsize=1024)
def remedy(need: str) -> Vector:
    """Of several lines, each counts for more than the one before it."""
    earlier, _, last = need.rpartition("\n")
    anchors, weights = _loaded()
    vector = unit(kernel(embed(last), anchors) @ weights) + np.float32(OWN_WORDS) * embed(last)
    return unit(vector + np.float32(EARLIER) * remedy(earlier) if earlier else vector)
