"""Parameters that a released version had. A data folder that sets one still builds, with a message."""

import csv
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

_FILE = Path(__file__).parent / "retired_parameters.csv"
# The first column of a seed that is gone.
RETIRED_SEEDS = {"context_cue_weights": "cue", "context_pair_weights": "pair"}
# A row that a user added is retired with the cue or kind that it extends.
_GROUP_COLUMNS = ("cue", "kind")


def retirement(seed: str, key_column: str, cells: Mapping[str, str]) -> str | None:
    """What to tell a user whose override has these cells, if it sets something retired."""
    names = [cells.get(column, "").strip() for column in (key_column, *_GROUP_COLUMNS)]
    for row in _retired():
        if row["seed"] == seed and any(re.fullmatch(row["row_key"], name) for name in filter(None, names)):
            return f"{'every row' if seed in RETIRED_SEEDS else names[0]} (retired: {row['advice']})"
    return None


@cache
def _retired() -> list[dict[str, str]]:
    with _FILE.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))
