"""Time and peak memory of whole builds: with the word table cold, with it warm, and with nothing changed.

python benchmarks/whole_build.py DATA...
"""

import os
import sys
import tempfile
from pathlib import Path

from measure import measure


def main(data: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        environment = {**os.environ, "MONOSASHI_CACHE": str(Path(scratch, "cache"))}
        results = {
            name: measure(
                [sys.executable, "-m", "monosashi", "build", *data, "--out", Path(scratch, out)], environment
            )
            for name, out in (("first ever", "a"), ("fresh, word table warm", "b"), ("nothing changed", "b"))
        }
    for name, result in results.items():
        print(f"{name:24}{result}")


if __name__ == "__main__":
    main(sys.argv[1:])
