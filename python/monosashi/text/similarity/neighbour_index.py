"""Approximate nearest neighbours among earlier texts, with FAISS.

The index only proposes candidates. Their cosines are exact, so an approximate neighbour is a real earlier
text at its real distance, and the only possible error is to have missed a nearer one.

FAISS runs in a process of its own. It and torch each bring an OpenMP runtime, and on macOS a process that
loads both can crash.
"""

import math
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import numpy as np

from monosashi.text.similarity.neighbours import Rows, Search, lengths
from monosashi.text.vectors.encoders import Codes
from monosashi.text.vectors.model import Vectors

_STEP = 4096  # the index grows by this many rows at a time
_QUERY_BLOCK = 1024
_TRAINING_ROWS = 16_384
_CODEBOOK_ROWS = 2048
_CELL_ROWS = 4096
_PROBED_CELLS = 12
_CANDIDATES_PER_NEIGHBOUR = 4
_DIMENSIONS_PER_CODE = 2


def search_indexed(search: Search, history: Codes, first_row: int) -> Search:
    """Nearly the search as `search.scan(history, first_row)` would leave it, by an index over this piece."""
    if len(history) <= _STEP:
        search.scan(history, first_row)
        return search
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
        return apart.submit(_search, search, history, first_row, _STEP, _CELL_ROWS).result()


def _search(search: Search, history: Codes, first_row: int, step_rows: int, cell_rows: int) -> Search:
    """The index is filled in order, and a query is put to it while it holds only rows that the query may see.

    The few visible rows beyond those, which are the latest and often the nearest, are compared exactly.
    """
    index = _trained_index(history, cell_rows)
    visible = search.visible - first_row
    for start in range(0, len(history), step_rows):
        step = history[start : start + step_rows]
        among = np.flatnonzero((start < visible) & (visible <= start + len(step)))
        _ask(index, search, among, history, first_row)
        search.scan(step, first_row + start, among)
        index.add(_directions(step))
    _ask(index, search, np.flatnonzero(visible > len(history)), history, first_row)
    return search


def _ask(index: Any, search: Search, among: Rows, history: Codes, first_row: int) -> None:
    for start in range(0, len(among) if index.ntotal else 0, _QUERY_BLOCK):
        some = among[start : start + _QUERY_BLOCK]
        _, rows = index.search(_directions(search.queries[some]), _CANDIDATES_PER_NEIGHBOUR * search.count)
        search.consider(some, rows, history, first_row)


def _trained_index(history: Codes, cell_rows: int) -> Any:
    """An inverted file of 4-bit product codes. Its training is seeded, so a build can be repeated."""
    import faiss

    sample = _directions(history[:: math.ceil(len(history) / _TRAINING_ROWS)])
    dimensions, cells = sample.shape[1], math.ceil(len(history) / cell_rows)
    index: Any = faiss.index_factory(
        dimensions, f"IVF{cells},PQ{dimensions // _DIMENSIONS_PER_CODE}x4fs", faiss.METRIC_INNER_PRODUCT
    )
    index.pq.cp.max_points_per_centroid = _CODEBOOK_ROWS // index.pq.ksub
    index.nprobe = _PROBED_CELLS
    index.train(sample)
    return index


def _directions(codes: Codes) -> Vectors:
    """Of length 1, and padded to whole codes."""
    vectors = codes.astype(np.float32)
    vectors *= (1 / lengths(vectors)).astype(np.float32)[:, None]
    spare = -codes.shape[1] % _DIMENSIONS_PER_CODE
    return np.pad(vectors, ((0, 0), (0, spare))) if spare else vectors
