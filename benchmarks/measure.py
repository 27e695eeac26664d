"""Wall time and peak memory of a command, over every process that it starts."""

import contextlib
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

_SAMPLE_SECONDS = 0.05
_SAMPLES_PER_LISTING = 20  # listing the processes for every sample takes a tenth of a core from the command


class Measurement(NamedTuple):
    seconds: float
    peak_bytes: int

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.peak_bytes / 1e9:.2f} GB"


def measure(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> Measurement:
    """Runs the command to its end, and raises CalledProcessError if it fails.

    The peak is the largest sum of resident sizes seen at one moment. It counts a library that two
    processes share twice, and can miss a spike between two samples, or in a process's first second.
    """
    start = time.perf_counter()
    peak_bytes = 0
    with subprocess.Popen(command, env=env) as child:
        for processes in _listings(psutil.Process(child.pid)):
            peak_bytes = max(peak_bytes, _resident_bytes(processes))
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(_SAMPLE_SECONDS)
                break
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Measurement(time.perf_counter() - start, peak_bytes)


def _listings(root: psutil.Process) -> Iterator[list[psutil.Process]]:
    """The process and all below it, for one sample after another."""
    while True:
        processes = [root]
        with contextlib.suppress(psutil.NoSuchProcess):
            processes += root.children(recursive=True)
        yield from [processes] * _SAMPLES_PER_LISTING


def _resident_bytes(processes: Sequence[psutil.Process]) -> int:
    """A process may end between being listed and being asked."""
    total = 0
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total
