"""Whether the AI is converging on the analyst, in one word for the top of the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import linear_regression
from typing import Literal

from monosashi.display.site.tables import Row

SIGNALS = ("is_small_deviation_signal", "is_low_volume_signal", "is_no_candidate_signal", "is_aligned_signal")
State = Literal["converged", "close", "too_early", "narrowing", "not_converging"]


@dataclass(frozen=True)
class Progress:
    state: State
    first: Row
    last: Row
    """The first and the last cycle that have a gap."""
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
    elif gaps[-1] < gaps[0] and linear_regression([cycle.cycle for cycle in measured], gaps).slope < 0:
        state = "narrowing"
    else:
        state = "not_converging"
    return Progress(state, measured[0], measured[-1], target)
