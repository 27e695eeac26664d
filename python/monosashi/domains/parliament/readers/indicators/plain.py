"""The plain format: one value to a row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from monosashi.domains.parliament.readers.indicators import scope
from monosashi.domains.parliament.readers.indicators.observations import observation
from monosashi.domains.parliament.readers.other_columns import with_own_names
from monosashi.ingest.fields import folded, shown
from monosashi.ingest.files import InputFile
from monosashi.ingest.reader import Entry, Problem, Record, Reject
from monosashi.ingest.seeds import seeds

HEADER = ("indicator", "period", "value")
_FIELDS = (*HEADER, "is_forecast")
_FORECASTS = (
    "forecast",
    "projection",
    "projected",
    "estimate",
    "予測",
    "予測値",
    "見通し",
    "見込み",
    "推計",
    "推計値",
)
_FORECAST_COLUMNS = ("予測", "見通し", "推計", "projection", "projected", "estimate", "estimated")
_YES = ("true", "yes", "y", "1", "はい", "○", "〇")


def read_table(file: InputFile, rows: Sequence[Entry], description: str) -> Iterator[Record | Reject]:
    """`description` is the file's name and whatever stands above its header."""
    for row in rows:
        others = {name: cell for name, cell in row.value.items() if name not in _FIELDS}
        marks = [name for name, cell in others.items() if _marks_forecast(name, folded(cell))]
        cells = {name: cell for name, cell in row.value.items() if name not in (*marks, *scope.AREA_COLUMNS)}
        if marks:
            cells.setdefault("is_forecast", True)
        problem = row.problem or _not_national(folded(cells.get("indicator")), others, description)
        yield observation(with_own_names(file, replace(row, value=cells, problem=problem), _FIELDS))


def _marks_forecast(column: str, cell: str) -> bool:
    return cell in _FORECASTS or (column in _FORECAST_COLUMNS and cell in _YES)


def _not_national(series: str, others: dict[str, str], description: str) -> Problem | None:
    """A series under a name of the user's own may be of any area."""
    if series not in _national_series():
        return None
    fix = "give this series a name of its own, or remove it"
    areas = {name: cell for name, cell in others.items() if name in scope.AREA_COLUMNS}
    for name, cell in areas.items():
        if not scope.is_japan(cell):
            return Problem(f"{series} is the figure for all Japan; {fix}", name, shown(cell))
    if not areas and (area := scope.other_area(description)):
        return Problem(
            f"{series} is the figure for all Japan, but the file's name or title says {area}; {fix}"
        )
    notes = " ".join([description, *others.values()])
    if series == "cpi" and not areas and (word := scope.tokyo_index(notes)):
        return Problem(f"cpi is the figure for all Japan, but the file says {word}; {fix}")
    if series == "cpi" and (word := scope.adjustment(notes)):
        return Problem(f"cpi is the unadjusted index, but the file says {word}; {fix}")
    return None


@cache
def _national_series() -> frozenset[str]:
    """The names that mean one of Japan's figures without being told to."""
    rows = [*seeds()["policy_axes"].rows.values(), *seeds()["indicator_series"].rows.values()]
    return frozenset(folded(row[name]) for row in rows for name in ("indicator", "series") if name in row)
