"""Runs of equal values in sorted columns."""

from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow import compute


def is_first(values: NDArray[np.integer]) -> NDArray[np.bool_]:
    """Whether each value begins a run."""
    first = np.ones(len(values), np.bool_)
    first[1:] = values[1:] != values[:-1]
    return first


def column_runs(batch: pa.RecordBatch, *names: str) -> NDArray[np.int64]:
    """Numbers the runs of rows that agree in these columns, from 0."""
    codes = (compute.dictionary_encode(batch[name], "encode").indices.to_numpy() for name in names)
    return np.cumsum(np.any([is_first(column) for column in codes], axis=0), dtype=np.int64) - 1


def whole_runs(batches: Iterable[pa.RecordBatch], *names: str) -> Iterator[pa.RecordBatch]:
    """The same rows, cut so that no run is spread over two batches and no batch is empty."""
    rest: list[pa.RecordBatch] = []
    for batch in filter(len, batches):
        joined = pa.concat_batches([*rest, batch])
        runs = column_runs(joined, *names)
        if cut := int(np.searchsorted(runs, runs[-1])):
            yield joined.slice(0, cut)
        rest = [joined.slice(cut)]
    yield from rest
