"""Whether the AI is converging on the analyst, in one word for the top of the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import linear_regression
from typing import Literal

from monosashi.display.site.tables import Row

SIGNALS = ("is_small_deviation_signal", "is_low_volume_signal", "is_no_candidate_signal", "is_aligned_signal")
_RECENT = 3
"""A gap that fell early on is no longer narrowing if it does not fall over this many of the last cycles."""
State = Literal["converged", "close", "too_early", "narrowing", "not_converging"]


@dataclass(frozen=True)
class Progress:
    state: State
    landmarks: Sequence[Row]
    """The first and the last cycle that have a gap, and the best one if the gap has grown again since."""
    target: float


def progress(cycles: Sequence[Row], target: float) -> Progress | None:
    """The gap decides, since an analyst who has given up also leaves few comments and no candidates."""
    measured = [cycle for cycle in cycles if cycle.mean_abs_deviation is not None]
    if not measured:
        return None
    gaps = [float(cycle.mean_abs_deviation) for cycle in measured]
    state: State
    if cycles[-1].signals_met == len(SIGNALS):
        state = "converged"
    elif gaps[-1] <= target:
        state = "close"
    elif len(gaps) == 1:
        state = "too_early"
    elif gaps[-1] < gaps[0] and _is_falling(measured) and _is_falling(measured[-_RECENT:]):
        state = "narrowing"
    else:
        state = "not_converging"
    best = measured[gaps.index(min(gaps))]
    between = [best] if state == "not_converging" and gaps[-1] < gaps[0] else []
    return Progress(state, [measured[0], *between, measured[-1]], target)


def _is_falling(cycles: Sequence[Row]) -> bool:
    gaps = [float(cycle.mean_abs_deviation) for cycle in cycles]
    return round(linear_regression([cycle.cycle for cycle in cycles], gaps).slope, 9) < 0
