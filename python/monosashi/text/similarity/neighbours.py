"""Exact nearest neighbours among earlier texts, in blocks of fixed size."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from monosashi.text.vectors.encoders import Codes

Rows = NDArray[np.int64]
_QUERY_BLOCK = 512
_HISTORY_BLOCK = 4096
_EXACT_DIMENSIONS = 1040  # 1040 × 127² < 2²⁴: up to here float32 holds every dot product exactly
_ROUNDING = 1e-5  # more than float32 can lose, relatively, in scaling a dot product


class Neighbours(NamedTuple):
    """A row for each query, nearest first. Where there are too few, the rest of `rows` is -1."""

    rows: Rows
    cosines: NDArray[np.float64]


class Search:
    """The `count` nearest that each query has met so far among the first `visible` rows of a history.

    The history may come in pieces and in any order. Ties go to the lower row. No vector may be zero.
    """

    def __init__(self, queries: Codes, visible: Rows, count: int) -> None:
        self.queries, self.visible, self.count = queries, visible, count
        self._precision: type[np.floating]
        self._precision = np.float32 if queries.shape[1] <= _EXACT_DIMENSIONS else np.float64
        self._rows = np.full((len(queries), count), -1)
        # A score is the cosine times the query's length.
        self._scores = np.full((len(queries), count), -np.inf)

    def scan(self, history: Codes, first_row: int, among: Rows | None = None) -> None:
        """Compares all queries, or those `among` them, with the piece that begins at `first_row`."""
        among = np.arange(len(self.queries)) if among is None else among
        for start in range(0, len(history), _HISTORY_BLOCK):
            among = among[self.visible[among] > first_row + start]
            if not len(among):
                return
            block = history[start : start + _HISTORY_BLOCK].astype(self._precision)
            sizes = lengths(block)
            for at in range(0, len(among), _QUERY_BLOCK):
                self._scan_block(among[at : at + _QUERY_BLOCK], block, sizes, first_row + start)

    def consider(self, among: Rows, candidates: Rows, history: Codes, first_row: int) -> None:
        """Compares each query `among` them with its own candidates: visible rows of the piece, or -1."""
        vectors = history[candidates].astype(self._precision)
        dots = (vectors @ self.queries[among, :, None].astype(self._precision))[..., 0]
        at, column = np.nonzero(candidates >= 0)
        self._keep(among[at], first_row + candidates[at, column], (dots / lengths(vectors))[at, column])

    def result(self) -> Neighbours:
        cosines = np.clip(self._scores / lengths(self.queries)[:, None], -1, 1).round(9)
        return Neighbours(self._rows, np.where(self._rows < 0, np.nan, cosines))

    def _scan_block(
        self, among: Rows, block: NDArray[np.floating], sizes: NDArray[np.float64], first_row: int
    ) -> None:
        """Rough scores in single precision pick the few pairs that are worth an exact one."""
        dots = self.queries[among].astype(self._precision) @ block.T
        rough = dots * (1 / sizes).astype(self._precision)
        limits = self.visible[among, None] - first_row
        if limits.min() < len(block):
            np.copyto(rough, -np.inf, where=np.arange(len(block)) >= limits)
        floors = self._scores[among, -1]
        is_close = _reaches(rough, floors)
        if len(block) > self.count and np.count_nonzero(is_close) > 4 * self.count * len(among):
            floors = np.maximum(floors, np.partition(rough, -self.count)[:, -self.count])
            is_close = _reaches(rough, floors)
        at, column = np.divmod(np.flatnonzero(is_close), len(block))
        self._keep(among[at], first_row + column, dots[at, column] / sizes[column])

    def _keep(self, queries: Rows, rows: Rows, scores: NDArray[np.float64]) -> None:
        is_near = scores >= self._scores[queries, -1]
        touched = np.unique(queries[is_near])
        queries = np.concatenate([touched.repeat(self.count), queries[is_near]])
        rows = np.concatenate([self._rows[touched].ravel(), rows[is_near]])
        scores = np.concatenate([self._scores[touched].ravel(), scores[is_near]])
        order = np.lexsort((rows, -scores, queries))
        best = order[np.searchsorted(queries[order], touched)[:, None] + np.arange(self.count)]
        self._rows[touched], self._scores[touched] = rows[best], scores[best]


def nearest_earlier(
    queries: Codes, history: Codes, visible: Rows, count: int
) -> Iterator[tuple[Rows, NDArray[np.float64]]]:
    """For each query, the rows and cosines of its `count` nearest among history[:visible], nearest first."""
    search = Search(queries, visible, count)
    search.scan(history, 0)
    for rows, cosines in zip(*search.result(), strict=True):
        yield rows[rows >= 0], cosines[rows >= 0]


def lengths(vectors: NDArray[np.number]) -> NDArray[np.float64]:
    """Of codes, or of their copies as floats."""
    exact: Any = vectors.dtype if vectors.dtype.kind == "f" else np.int32
    return np.asarray(np.sqrt(np.einsum("...i,...i->...", vectors, vectors, dtype=exact), dtype=np.float64))


def _reaches(rough: NDArray[np.floating], floors: NDArray[np.float64]) -> NDArray[np.bool_]:
    lowered = floors - _ROUNDING * (np.abs(floors) + 1)
    return np.asarray(rough > lowered.astype(rough.dtype)[:, None])
