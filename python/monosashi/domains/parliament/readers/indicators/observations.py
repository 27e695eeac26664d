"""One value of an economic series, whichever publisher's file it came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator

from monosashi.core.numerals import ERA_OFFSETS, NUMERALS, parse_integer
from monosashi.ingest.fields import Flag, OrDash, Percent, Text, folded, peek, validate
from monosashi.ingest.open_input import OpenInput
from monosashi.ingest.reader import Entry, Record, Reject

COLUMNS = """
    series varchar, period varchar, period_months integer, starts_on date, value double, is_forecast boolean
"""
TABLE = "parliament_observations"
NO_VALUE = ("..", "--", "n/a", "***")
"""How publishers mark a missing value."""
_PERIOD = re.compile(
    rf"(?:(?P<year>[12][0-9]{{3}})|(?P<era>{'|'.join(ERA_OFFSETS)})(?P<era_year>[{NUMERALS}元]{{1,3}})(?=年))"
    rf"(?:年|[-/年]?q(?P<quarter>[1-4])|(?:[-/年]|-?m|(?=[0-9]{{2}}$))(?P<month>[{NUMERALS}]{{1,2}})月?)?"
)


@dataclass(frozen=True)
class Period:
    name: str
    starts_on: date
    months: int


def parse_period(value: Any) -> Period:
    if match := _PERIOD.fullmatch(folded(value).replace(" ", "")):
        year = (parse_integer(match["year"] or match["era_year"]) or 0) + ERA_OFFSETS.get(match["era"], 0)
        if match["quarter"]:
            return Period(f"{year}-Q{match['quarter']}", date(year, 3 * int(match["quarter"]) - 2, 1), 3)
        if not match["month"]:
            return Period(str(year), date(year, 1, 1), 12)
        if 1 <= (month := parse_integer(match["month"]) or 0) <= 12:
            return Period(f"{year}-{month:02}", date(year, month, 1), 1)
    raise ValueError("not a calendar year, quarter or month; write it as 2024, 2024-Q3 or 2024-11")


_Series = Annotated[Text, AfterValidator(folded)]


class _Observation(OpenInput):
    guarded = ("is_forecast",)

    indicator: _Series
    period: Annotated[Period, PlainValidator(parse_period)]
    value: Annotated[Annotated[Percent, Field(gt=-1e30, lt=1e30)] | None, OrDash]
    is_forecast: Flag = False


def observation(entry: Entry) -> Record | Reject:
    """From the plain format's fields. A series is rejected as a whole: with one value less, another would
    pass for the latest."""
    read = validate(_Observation, entry)
    if isinstance(read, list):
        series = peek(_Series, entry, "indicator")
        return Reject(entry.place, read, series and series_unit(series), not series)
    key, unit = f"{read.indicator} for {read.period.name}", series_unit(read.indicator)
    if read.value is None:
        return Record(entry.place, f"the gap in {key}", {}, unit)
    row = {
        "series": read.indicator,
        "period": read.period.name,
        "period_months": read.period.months,
        "starts_on": read.period.starts_on,
        "value": float(read.value),
        "is_forecast": read.is_forecast,
    }
    if read.is_forecast:  # never used, so the series is whole without it
        return Record(entry.place, f"the forecast of {key}", {TABLE: [row]})
    return Record(entry.place, key, {TABLE: [row]}, unit)


def with_editions(outcomes: Sequence[Record | Reject]) -> Iterator[Record | Reject]:
    """Dates a file's forecasts by the last observation of their series, so that the later edition wins."""
    rows = [
        outcome.rows[TABLE][0] if isinstance(outcome, Record) and outcome.rows else None
        for outcome in outcomes
    ]
    observed = sorted((row["starts_on"], row["series"]) for row in rows if row and not row["is_forecast"])
    editions = {series: str(day) for day, series in observed}
    for outcome, row in zip(outcomes, rows, strict=True):
        if isinstance(outcome, Record) and row and row["is_forecast"]:
            yield replace(outcome, version=editions.get(row["series"], ""))
        else:
            yield outcome


def series_unit(series: str) -> str:
    return f"the series {folded(series)}"
