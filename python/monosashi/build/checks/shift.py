"""How far a score's distribution has moved from one release to the next."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
Scores = Mapping[str, NDArray[Any]]
"""The arrays `row_key` and `score`, in which NaN is no value."""

_NOISE = 1e-9  # within which an incremental build equals a fresh one


@dataclass(frozen=True)
class Shift:
    among: str
    share: float
    """The largest share of the values that has passed one mark."""
    before: Values
    now: Values

    def reached_by(self, chance: float) -> float:
        """The share that two samples of these sizes from one distribution exceed with this probability."""
        return math.sqrt(-math.log(chance / 2) / 2 * (1 / len(self.before) + 1 / len(self.now)))

    def __str__(self) -> str:
        return (
            f"{self.share:.0%} of the values {self.among} shifted: {len(self.before):,} had a mean of "
            f"{self.before.mean():.4g}, and now {len(self.now):,} have a mean of {self.now.mean():.4g}"
        )


def shifts(before: Scores, now: Scores, slack: float, new_rows_slack: float | None) -> Iterator[Shift]:
    """The shifts in the rows that both releases have, and with `new_rows_slack` that of the new rows.

    New data may well differ from the old, so it never enters the first. The values other than 0 are also
    compared alone, since a wrong scale leaves every 0 where it was.
    """
    is_old = np.isin(now["row_key"], before["row_key"])
    old, kept = before["score"][np.isin(before["row_key"], now["row_key"])], now["score"][is_old]
    yield from _shift("in the rows that both releases have", old, kept, slack)
    yield from _shift("other than 0 in the rows that both releases have", _not_0(old), _not_0(kept), slack)
    if new_rows_slack:
        new = _not_0(now["score"][~is_old])
        yield from _shift(
            "other than 0 from the old rows to the new", _not_0(before["score"]), new, new_rows_slack
        )


def _not_0(values: Values) -> Values:
    return values[np.abs(values) > _NOISE]


def _shift(among: str, before: Values, now: Values, slack: float) -> Iterator[Shift]:
    before, now = np.sort(before[np.isfinite(before)]), np.sort(now[np.isfinite(now)])
    if len(before) and len(now):
        yield Shift(among, max(_lead(before, now, slack), _lead(now, before, slack), 0), before, now)


def _lead(low: Values, high: Values, factor: float) -> float:
    """One side of the Kolmogorov-Smirnov distance of sorted values, after `low` is raised by `factor`."""
    reached = np.searchsorted(high, np.maximum(low * factor, low / factor) + _NOISE, side="right")
    return float(np.max(np.arange(1, len(low) + 1) / len(low) - reached / len(high)))
