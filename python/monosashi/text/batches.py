"""Streams of Arrow batches that are too long to hold."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from typing import TypeVar

import pyarrow as pa

Step = Callable[[pa.RecordBatch], pa.RecordBatch]
Batch = TypeVar("Batch")
_WINDOW_BYTES = 128 * 2**20


def windows(batches: Iterable[pa.RecordBatch]) -> Iterator[list[pa.RecordBatch]]:
    """As many batches at a time as may be held. Each list is emptied when the next is asked for."""
    window, size = [], 0
    for batch in batches:
        window.append(batch)
        size += batch.nbytes
        if size >= _WINDOW_BYTES:
            yield window
            window.clear()
            size = 0
    if window:
        yield window


def in_threads(step: Callable[[Batch], pa.RecordBatch], window: Iterable[Batch]) -> Iterator[pa.RecordBatch]:
    """On all cores, for a step that spends its time in NumPy and Arrow."""
    with ThreadPoolExecutor(core_count()) as pool:
        yield from pool.map(step, window)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def started(schema: pa.Schema, batches: Iterator[pa.RecordBatch]) -> pa.RecordBatchReader:
    """With its first batch made, so that a failure to begin is raised here and not inside DuckDB."""
    return pa.RecordBatchReader.from_batches(schema, chain(list(islice(batches, 1)), batches))
