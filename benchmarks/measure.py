"""Wall time and peak memory of a command, over every process that it starts."""

import contextlib
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

_SAMPLE_SECONDS = 0.05


class Measurement(NamedTuple):
    seconds: float
    peak_bytes: int

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.peak_bytes / 1e9:.2f} GB"


def measure(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> Measurement:
    """Runs the command to its end, and raises CalledProcessError if it fails.

    The peak is the largest sum of resident sizes seen at one moment. It counts a library that two
    processes share twice, and can miss a spike shorter than the sampling interval.
    """
    start = time.perf_counter()
    peak_bytes = 0
    with subprocess.Popen(command, env=env) as child:
        root = psutil.Process(child.pid)
        while child.returncode is None:
            peak_bytes = max(peak_bytes, _resident_bytes(root))
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(_SAMPLE_SECONDS)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Measurement(time.perf_counter() - start, peak_bytes)


def _resident_bytes(root: psutil.Process) -> int:
    """A process may end between being listed and being asked."""
    processes = [root]
    with contextlib.suppress(psutil.NoSuchProcess):
        processes += root.children(recursive=True)
    total = 0
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total
