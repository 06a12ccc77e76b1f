"""The kinds of array that the search works on, and what numpy lacks for them."""

import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.intp]
Mask = NDArray[np.bool_]
Scores = NDArray[np.float32]


class Grouped:
    """`values` by `keys`, which are numbers from 0 to below `size`. Each list keeps the order given."""

    def __init__(self, keys: Places, values: Places, size: int) -> None:
        self.values = values[np.argsort(keys, kind="stable")]
        self.starts = np.concatenate([[0], np.cumsum(np.bincount(keys, minlength=size))])

    def __getitem__(self, key: int) -> Places:
        return self.values[self.starts[key] : self.starts[key + 1]]

    def of_all(self, keys: Places) -> Places:
        """These keys' lists, one after the other."""
        starts = self.starts[keys]
        lengths = self.starts[keys + 1] - starts
        shifts = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)
        found: Places = self.values[shifts + np.arange(len(shifts))]
        return found


def lowest(keys: NDArray[np.floating], most: int) -> Places:
    """The places of the lowest keys, in order. Ties keep their order, so that pages never overlap."""
    if not 0 < most < len(keys):
        return np.argsort(keys if most else keys[:0], kind="stable")
    last = np.partition(keys, most - 1)[most - 1]
    below = np.flatnonzero(keys < last)
    tied = np.flatnonzero(keys == last)[: most - len(below)]
    return np.concatenate([below[np.argsort(keys[below], kind="stable")], tied])
