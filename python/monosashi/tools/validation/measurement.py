"""What every measure returns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Measurement:
    """One figure, for which higher is better. `reach` is the value that the method is held to."""

    measure: str
    value: float
    reach: float
    item_count: int
    baseline_name: str
    baseline: float | None
    note: str = ""

    @property
    def is_met(self) -> bool:
        return self.value >= self.reach


@dataclass(frozen=True)
class Skipped:
    """A measure whose input is absent."""

    measure: str
    reason: str
