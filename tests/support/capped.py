"""Runs a function of a test module in a child process that may use only so much memory and CPU time."""

import json
import os
import resource
import runpy
import subprocess
import sys
from pathlib import Path

_MEMORY_BYTES = 1_000_000_000
_CPU_SECONDS = 60


def capped(function, *arguments):
    """Arguments and result travel as JSON. CPU time, unlike the clock, does not grow on a busy machine."""
    call = [function.__code__.co_filename, function.__name__, json.dumps(arguments)]
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}
    child = subprocess.run(
        [sys.executable, "-m", __name__, *call],
        cwd=Path(__file__).parents[1],
        capture_output=True,
        text=True,
        env=environment,
    )
    assert child.returncode == 0, child.stderr[-3000:]
    return json.loads(child.stdout)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))
    _, module, name, arguments = sys.argv
    print(json.dumps(runpy.run_path(module)[name](*json.loads(arguments))))
