"""Exact nearest neighbours among earlier texts, in blocks of fixed size."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from monosashi.text.encoders import Codes

_QUERY_BLOCK = 512
_HISTORY_BLOCK = 8192
_EXACT_DIMENSIONS = 1040  # 1040 × 127² < 2²⁴: up to here float32 holds every dot product exactly


def nearest_earlier(
    queries: Codes, history: Codes, visible: NDArray[np.int64], count: int
) -> Iterator[tuple[NDArray[np.int64], NDArray[np.float64]]]:
    """For each query, the rows and cosines of its `count` nearest among history[:visible], nearest first.

    Ties go to the lower row. No vector may be zero.
    """
    precision: type[np.floating] = np.float32 if queries.shape[1] <= _EXACT_DIMENSIONS else np.float64
    for start in range(0, len(queries), _QUERY_BLOCK):
        block = queries[start : start + _QUERY_BLOCK].astype(precision)
        limits = visible[start : start + _QUERY_BLOCK]
        best = [(np.zeros(0, np.int64), np.zeros(0))] * len(block)
        floors = np.full(len(block), -np.inf)
        for first in range(0, int(limits.max()), _HISTORY_BLOCK):
            candidates = history[first : first + _HISTORY_BLOCK].astype(precision)
            scores = (block @ candidates.T) / _lengths(candidates)
            for query, row in enumerate(scores):
                row = row[: max(limits[query] - first, 0)]
                floor = floors[query]
                if floor == -np.inf and len(row) > count:
                    floor = np.partition(row, -count)[-count]
                if len(better := np.flatnonzero(row >= floor)):
                    rows = np.concatenate([best[query][0], better + first])
                    values = np.concatenate([best[query][1], row[better]])
                    order = np.lexsort((rows, -values))[:count]
                    best[query] = rows[order], values[order]
                    floors[query] = values[order[-1]] if len(order) == count else -np.inf
        for (rows, values), length in zip(best, _lengths(block), strict=True):
            yield rows, np.clip(values / length, -1, 1).round(9)


def _lengths(vectors: NDArray[np.floating]) -> NDArray[np.float64]:
    return np.asarray(np.sqrt(np.einsum("ij,ij->i", vectors, vectors).astype(np.float64)))
