"""The products' embeddings as one matrix. Every search is an exact scan of those that pass its filters."""

import numpy as np
from numpy.typing import NDArray

from catalog.arrays import Places, Scores
from catalog.bulk import rows
from catalog.embeddings import Vector
from catalog.engine.offers import ids
from catalog.models.index import DIMENSIONS

BATCH = 5000
GATHERED = 0.3
"""Below this share of the rows, copying them out is quicker than scanning all."""


class Meanings:
    def __init__(self, product_ids: NDArray[np.int64]) -> None:
        self._ids = product_ids
        self._loaded = np.zeros(len(product_ids), bool)
        self.vectors: Vector = np.zeros((len(product_ids), DIMENSIONS), np.float32)
        """Zeros for a product that is still to be embedded."""

    def catch_up(self) -> None:
        stored = np.isin(self._ids, ids("SELECT product_id FROM catalog_embedding"))
        self.vectors[self._loaded & ~stored] = 0
        new = self._ids[stored & ~self._loaded].tolist()
        for start in range(0, len(new), BATCH):
            found = rows(
                "SELECT product_id, vector_send(vector) FROM catalog_embedding WHERE product_id = ANY(%s)",
                [new[start : start + BATCH]],
            )
            # Each comes after four bytes that give its length.
            sent = np.frombuffer(b"".join(vector for _, vector in found), ">f4").reshape(-1, 1 + DIMENSIONS)
            self.vectors[np.searchsorted(self._ids, [id_ for id_, _ in found])] = sent[:, 1:]
        self._loaded = stored

    def cosines(self, vector: Vector, among: Places) -> Scores:
        if len(among) < GATHERED * len(self._ids):
            return self.vectors[among] @ vector
        return (self.vectors @ vector)[among]
