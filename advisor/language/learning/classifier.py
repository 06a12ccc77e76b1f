"""Small classifiers: kernel ridge regression over a sentence's embedding and its word pairs.

Each is fitted on its examples at first use, in closed form, and kept in the cache folder.
"""

import hashlib
import json
import os
import threading
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from advisor.language.knowledge import lines
from catalog import embeddings
from shop.locks import locked

# Raise when the features or the fit change, so that cached fits are not reused.
FORMAT = 2
BUCKETS = 1 << 16
SHARPNESS = 1.2

Matrix = NDArray[np.float32]
Examples = dict[str, list[str]]
"""By label."""


def examples_in(folder: Path) -> Examples:
    return {path.stem: lines(path) for path in sorted(folder.glob("*.txt"))}


@dataclass(frozen=True)
class Sample:
    sentence: str
    grams: Iterable[str]

    @property
    def features(self) -> list[int]:
        return sorted({zlib.crc32(gram.encode()) % BUCKETS for gram in self.grams})


@dataclass(frozen=True)
class Fit:
    labels: list[str]
    examples: Matrix
    by_example: Matrix
    by_feature: Matrix


def _likeness(cosines: Matrix) -> Matrix:
    cosines -= 1
    cosines *= SHARPNESS
    return np.exp(cosines, out=cosines)


class Classifier:
    """The weights and the temperature are those with the best leave-one-out likelihood."""

    def __init__(
        self,
        examples: Callable[[], Examples],
        sample: Callable[[str], Sample],
        *,
        word_weight: float,
        ridge: float,
        temperature: float,
    ) -> None:
        self.examples = cache(examples)
        self.sample = sample
        self.word_weight, self.ridge, self.temperature = word_weight, ridge, temperature
        self._lock = threading.Lock()
        self._fit: Fit | None = None

    def chances(self, sample: Sample) -> dict[str, float]:
        fit, features = self.fit(), sample.features
        scores = _likeness(fit.examples @ embeddings.embed(sample.sentence)) @ fit.by_example
        scores += fit.by_feature[features].sum(axis=0) / np.sqrt(len(features))
        weights = np.exp(self.temperature * (scores - scores.max()))
        return dict(zip(fit.labels, (weights / weights.sum()).tolist(), strict=True))

    def _kernel(self, vectors: Matrix, features: list[list[int]]) -> Matrix:
        rows_with: dict[int, list[int]] = {}
        for row, own in enumerate(features):
            for feature in own:
                rows_with.setdefault(feature, []).append(row)
        scales = np.sqrt(self.word_weight / np.array([len(own) for own in features], dtype=np.float32))
        gram = _likeness(vectors @ vectors.T)
        for rows in rows_with.values():
            gram[np.ix_(rows, rows)] += np.outer(scales[rows], scales[rows])
        gram[np.diag_indices_from(gram)] += self.ridge
        return gram

    def _solve(self) -> Fit:
        labels = list(self.examples())
        labelled = [(label, self.sample(line)) for label in labels for line in self.examples()[label]]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            vectors = np.concatenate(
                list(pool.map(embeddings.embed_all, ([s.sentence] for _, s in labelled)))
            )
        features = [sample.features for _, sample in labelled]
        wanted = np.eye(len(labels), dtype=np.float32)[[labels.index(label) for label, _ in labelled]]
        by_example = np.linalg.solve(self._kernel(vectors, features), wanted).astype(np.float32)
        by_feature = np.zeros((BUCKETS, len(labels)), dtype=np.float32)
        for weights, own in zip(by_example, features, strict=True):
            by_feature[own] += self.word_weight * weights / np.sqrt(len(own))
        return Fit(labels, vectors, by_example, by_feature)

    def fit(self) -> Fit:
        with self._lock:
            if self._fit is None:
                self._fit = self._cached()
            return self._fit

    def _cached(self) -> Fit:
        digest = hashlib.sha256(f"{FORMAT} {embeddings.MODEL} {self.word_weight} {self.ridge}".encode())
        digest.update(json.dumps(self.examples()).encode())
        path = Path(settings.CACHE_DIR) / "classifiers" / f"{digest.hexdigest()[:20]}.npz"
        if not path.exists():
            self._keep(path)
        with np.load(path) as kept:
            return Fit(kept["labels"].tolist(), kept["examples"], kept["by_example"], kept["by_feature"])

    def _keep(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path.with_suffix(".lock")):  # the web server and the worker start at once
            if not path.exists():
                partial = path.with_suffix(".partial.npz")
                np.savez(partial, **vars(self._solve()))
                partial.replace(path)
