"""What every measure returns."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import duckdb
import pyarrow as pa

_COLUMNS = pa.schema(
    {
        "measure": pa.string(),
        "value": pa.float64(),
        "reach": pa.float64(),
        "result": pa.string(),
        "item_count": pa.int64(),
        "baseline": pa.float64(),
        "baseline_name": pa.string(),
        "note": pa.string(),
    }
)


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
    meets_conditions: bool = True
    """False if the value was bought with too little of something else, such as precision with recall."""

    @property
    def is_met(self) -> bool:
        return self.meets_conditions and self.value >= self.reach


@dataclass(frozen=True)
class Skipped:
    """A measure whose input is absent."""

    measure: str
    reason: str


def as_relation(results: Sequence[Measurement | Skipped], digits: int | None) -> duckdb.DuckDBPyRelation:
    """One row per result, with the figures rounded to `digits` if given."""
    rows = [
        {"measure": result.measure, "result": "skipped", "note": result.reason}
        if isinstance(result, Skipped)
        else {**asdict(result), "result": "met" if result.is_met else "missed"}
        for result in results
    ]
    table = duckdb.from_arrow(pa.Table.from_pylist(rows, _COLUMNS))
    if digits is None:
        return table
    return table.select(f"* replace (round(value, {digits}) as value, round(baseline, {digits}) as baseline)")
