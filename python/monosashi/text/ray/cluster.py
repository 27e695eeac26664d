"""Runs a step of the text path on a Ray cluster. Everything travels through Ray: no disk is shared."""

import logging
import math
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from threading import Thread
from typing import Any

import numpy as np
import pyarrow as pa
from filelock import FileLock

from monosashi.core.fingerprints import fingerprint, source_fingerprint
from monosashi.core.paths import cache_folder
from monosashi.errors import MonosashiError
from monosashi.text.batches import Step
from monosashi.text.ray.address import check_ray_address
from monosashi.text.tokens import dictionary_version
from monosashi.text.vectors.model import LanguageModel, folder_fingerprint, model_files

_CONNECT_SECONDS = 60
_BLOCKS_PER_WORKER = 4  # so that a slow or lost worker holds up little
_NO_REPORTING = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_DATA_USAGE_DISABLED": "1"}


class Cluster:
    def __init__(self, address: str) -> None:
        check_ray_address(address)
        os.environ.update(_NO_REPORTING)
        import ray

        self._address, self._ray = address, ray
        if not ray.is_initialized():
            self._connect()
        context = ray.data.DataContext.get_current()
        context.enable_progress_bars = context.print_on_execution_start = False
        context.execution_options.preserve_order = True
        logging.getLogger("ray.data").setLevel(logging.CRITICAL)  # failures come back as exceptions

    def map(
        self, step: Step, window: Sequence[pa.RecordBatch], model: LanguageModel | None = None
    ) -> Iterator[pa.RecordBatch]:
        """`model` is the one that the step runs, if any. Ray repeats the blocks of a worker that is lost."""
        resources = self._ray.cluster_resources()
        gpus = 1 if model and resources.get("GPU") else 0
        workers = max(1, int(resources.get("GPU" if gpus else "CPU", 1)))
        blocks = _blocks(window, _BLOCKS_PER_WORKER * workers)
        job = (step, _installation(), _shipped(model) if model else None)
        if gpus:  # Ray ends a GPU task's process after each block, and the loaded model with it
            pool = self._ray.data.ActorPoolStrategy(min_size=1, max_size=workers, initial_size=workers)
            runner = {"fn": _Worker, "fn_constructor_args": job, "compute": pool}
        else:
            runner = {"fn": _Worker(*job).__call__}
        try:
            results = self._ray.data.from_arrow(blocks).map_batches(
                **runner, batch_size=max(map(len, blocks)), batch_format="pyarrow", num_cpus=1, num_gpus=gpus
            )
            for table in results.iter_batches(batch_size=None, batch_format="pyarrow"):
                yield from table.to_batches()
        except self._ray.exceptions.RayError as error:
            raise MonosashiError(
                f"The Ray cluster at {self._address} failed ({_cause(error)}). "
                "Every worker needs the same Monosashi as this machine."
            ) from error

    def _connect(self) -> None:
        """In a thread, because Ray has no time limit for it."""
        connected: Future[None] = Future()

        def connect() -> None:
            try:
                self._ray.init(self._address, log_to_driver=False, logging_level=logging.ERROR)
                connected.set_result(None)
            except Exception as error:
                connected.set_exception(error)

        Thread(target=connect, daemon=True).start()
        try:
            connected.result(_CONNECT_SECONDS)
        except Exception as error:
            cause = " ".join(str(error).split()) or f"no answer in {_CONNECT_SECONDS} s"
            raise MonosashiError(
                f"Could not join the Ray cluster at {self._address} ({cause}). Give the head node's address, "
                "and make this machine a node of it: ray start --address HOST:PORT."
            ) from error


@dataclass(frozen=True)
class _ShippedModel:
    model: LanguageModel
    revision: str
    fingerprint: str
    files: Any
    """A reference to their bytes in Ray's object store."""

    def install(self) -> None:
        """On a worker: fetches the files into its own cache folder, unless they lie there undamaged."""
        import ray

        folder = cache_folder() / "models" / self.revision
        if self.model.folder == folder:
            return
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock")):  # among the workers of this machine
            if folder_fingerprint(folder) != self.fingerprint:
                shutil.rmtree(folder, ignore_errors=True)
                for name, content in ray.get(self.files).items():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    content.tofile(folder / name)
        self.model.read_from(folder)


@cache
def _shipped(model: LanguageModel) -> _ShippedModel:
    import ray

    revision, folder = model.revision, model.folder
    assert folder is not None
    files = {path.as_posix(): np.fromfile(folder / path, np.uint8) for path in model_files(folder)}
    return _ShippedModel(model, revision, folder_fingerprint(folder), ray.put(files))


@dataclass(frozen=True)
class _Worker:
    step: Step
    installation: str
    model: _ShippedModel | None

    def __call__(self, block: pa.Table) -> pa.Table:
        if _installation() != self.installation:
            raise MonosashiError("a worker has other code or another dictionary")
        if self.model:
            self.model.install()
        return pa.Table.from_batches([self.step(batch) for batch in block.to_batches()])


@cache
def _installation() -> str:
    """The fingerprint of the text path. A worker's results are cached as ours, so it must have the same."""
    return fingerprint(dictionary_version(), source_fingerprint("text/**/*", "core/numerals.py"))


def _cause(error: Exception) -> str:
    """Ray gives a worker's tracebacks as text, the original failure first, and its own advice after them."""
    raised = re.search(r"^[\w.]+Error: (.+)", str(error), re.MULTILINE)
    return raised[1] if raised else str(error).strip().partition("\n")[0]


def _blocks(window: Sequence[pa.RecordBatch], wanted: int) -> list[pa.Table]:
    """The batches, cut finer if they are too few to keep the cluster busy."""
    size = math.ceil(sum(map(len, window)) / max(wanted, 1))
    return [
        pa.Table.from_batches([batch.take(np.arange(start, min(start + size, len(batch))))])
        for batch in window
        for start in range(0, len(batch), size)
    ]
