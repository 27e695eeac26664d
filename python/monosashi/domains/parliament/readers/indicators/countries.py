"""The World Bank's and the IMF's downloads: a row for each country and series, a column for each year."""

import re
from collections.abc import Callable, Iterator

from monosashi.domains.parliament.readers.indicators.observations import NO_VALUE, observation, series_unit
from monosashi.ingest.fields import folded, shown
from monosashi.ingest.files import UnreadableFileError
from monosashi.ingest.reader import Entry, Problem, Record, Reject

_Outcomes = Iterator[Record | Reject]
_JAPAN = "jpn"
_YEAR_COLUMN = re.compile(r"([0-9]{4})(?:_\[yr[0-9]{4}\])?")
_LAST_ACTUAL = re.compile(r"(?:fy ?)?([12],?[0-9]{3})(?:\.0+|[-/ (].*)?")
_GROUPED_NUMBER = re.compile(r"-?[0-9]{1,3}(?:,[0-9]{3})+\.[0-9]+")
# A report from the WEO database has codes only if they were asked for. One subject comes in several units.
_WEO_CODES = {
    "general government gross debt (percent of gdp)": "GGXWDG_NGDP",
    "gross domestic product, constant prices (percent change)": "NGDP_RPCH",
    "inflation, average consumer prices (index)": "PCPI",
    "unemployment rate (percent of total labor force)": "LUR",
}


def _world_bank(entry: Entry) -> _Outcomes:
    if folded(entry.value.get("country_code")) == _JAPAN:
        yield from _years(entry, entry.value.get("indicator_code") or entry.value.get("series_code"))


def _weo_database(entry: Entry) -> _Outcomes:
    if folded(entry.value.get("iso")) == _JAPAN or folded(entry.value.get("country")) == "japan":
        series = entry.value.get("weo_subject_code")
        if not series and (subject := entry.value.get("subject_descriptor")):
            described = folded(f"{subject.strip()} ({entry.value.get('units', '').strip()})")
            series = _WEO_CODES.get(described, described)
        yield from _years(entry, series, _last_actual_year(entry, "Estimates Start After"))


def _weo_portal(entry: Entry) -> _Outcomes:
    code = re.fullmatch(rf"{_JAPAN}\.(.+)\.a", folded(entry.value.get("series_code")))
    if code and folded(entry.value.get("obs_measure", "obs_value")) == "obs_value":
        yield from _years(entry, code[1], _last_actual_year(entry, "LATEST_ACTUAL_ANNUAL_DATA"))


def _last_actual_year(entry: Entry, heading: str) -> int:
    """Where the IMF names none, no year is known to be more than an estimate."""
    column = heading.lower().replace(" ", "_")
    if column not in entry.columns:
        raise UnreadableFileError(
            "nothing tells the IMF's forecasts from its observations; download it with the column "
            f"{heading}, or add that column with each series' last observed year",
            "header",
        )
    cell = folded(entry.value.get(column, "0"))
    if cell in ("0", "-", *NO_VALUE):
        return 0
    if not (year := _LAST_ACTUAL.fullmatch(cell)):
        raise UnreadableFileError(f"{heading} = {shown(cell)}: not a year; write it as 2024", entry.place)
    return int(year[1].replace(",", ""))


def _years(entry: Entry, series: str | None, last_actual: int = 9999) -> _Outcomes:
    if entry.problem or not series:
        problem = entry.problem or Problem("the row lacks its series code")
        yield Reject(entry.place, [problem], series and series_unit(series))
        return
    for column, cell in entry.value.items():
        if (year := _YEAR_COLUMN.fullmatch(column)) and folded(cell) not in NO_VALUE:
            value = cell.replace(",", "") if _GROUPED_NUMBER.fullmatch(cell.strip()) else cell
            is_forecast = int(year[1]) > last_actual
            fields = {"indicator": series, "period": year[1], "value": value, "is_forecast": is_forecast}
            yield observation(Entry(f"{entry.place}, column {year[1]}", fields))


LAYOUTS: dict[tuple[str, ...], Callable[[Entry], _Outcomes]] = {
    ("country_code", "indicator_code"): _world_bank,
    ("country_code", "series_code"): _world_bank,
    ("weo_subject_code", "estimates_start_after"): _weo_database,
    ("country", "subject_descriptor", "units"): _weo_database,
    ("series_code", "latest_actual_annual_data"): _weo_portal,
    ("series_code", "obs_measure"): _weo_portal,
}
"""Each header, and what reads Japan's values from a row below it."""
