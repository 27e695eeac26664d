"""The reader of parliament/macro: it unpacks a download and tells its layout by the header."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice
from pathlib import Path

from monosashi.domains.parliament.readers.indicators import countries, cpi_table, plain, scope
from monosashi.domains.parliament.readers.indicators.observations import COLUMNS, TABLE, with_editions
from monosashi.ingest.archives import archive_members
from monosashi.ingest.delimited import Rows
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.reader import Entry, Reader, Record, Reject
from monosashi.ingest.tables import TABLE_SUFFIXES, column_name, table_entries
from monosashi.ingest.workbooks import is_old_workbook, sheets

_Outcomes = Iterator[Record | Reject]
_HEADERS = (plain.HEADER, (cpi_table.PERIOD,), *countries.LAYOUTS)
_TITLE_ROWS = 20


def _read(file: InputFile) -> _Outcomes:
    outcomes: list[Record | Reject] = []
    other_tables: dict[str, cpi_table.OtherTableError] = {}
    has_rows = False
    for table, prefix in _tables(file):
        for rows, title in _sheets(table):
            has_rows = True
            try:
                found = _read_rows(file, rows, f"{scope.own_name(file)} {prefix}{title}")
                outcomes += [replace(outcome, place=prefix + outcome.place) for outcome in found]
            except cpi_table.OtherTableError as error:
                other_tables[(prefix + _sheet(rows[0].place)).removesuffix(", ")] = error
    for part, other in other_tables.items():
        if not outcomes:
            raise other
        file.name_unread(f"{part} ({other.reason})")
    if has_rows and not outcomes:
        raise UnreadableFileError("holds no value for Japan; download it with Japan and at least one year")
    return with_editions(outcomes)


def _tables(file: InputFile) -> Iterator[tuple[InputFile, str]]:
    """The file, or an archive's members, each with what goes before its places."""
    if file.name.suffix != ".zip":
        yield _as_text(file), ""
        return
    for member in archive_members(file, TABLE_SUFFIXES):
        if not _is_metadata(member):
            yield replace(member, unread=file.unread), f"{member.relative}, "


def _as_text(file: InputFile) -> InputFile:
    """The WEO's ".xls" is tab-separated text: Windows-1252 up to April 2020, then UTF-16 without a mark."""
    if file.name.suffix != ".xls":
        return file
    if is_old_workbook(content := file.content()):
        raise UnreadableFileError("an Excel 97 workbook; save it as .xlsx or .csv")
    return replace(file, encoding="utf-16le" if b"\0" in content[:4] else "windows-1252")


def _sheets(file: InputFile) -> Iterator[tuple[list[Entry], str]]:
    """The rows of each sheet, with the sheet's name and its title."""
    titles, repeated = {}, set()
    for rows in _openings(file):
        above: list[str] = []
        for place, cells in rows:
            names = {column_name(cell) for cell in cells}
            if any(names.issuperset(header) for header in _HEADERS):
                titles[_sheet(place)] = " ".join([_sheet(place), *above])
                if cpi_table.PERIOD in names:  # by item, 牛乳 is both a group and its only member
                    repeated |= names - {cpi_table.PERIOD, cpi_table.ALL_ITEMS}
                break
            above += cells
    entries = table_entries(file, *_HEADERS, may_repeat=repeated)
    for sheet, group in groupby(entries, lambda entry: _sheet(entry.place)):
        yield list(group), titles.get(sheet, "")


def _openings(file: InputFile) -> Iterator[Rows]:
    """The first rows of each sheet, parted at any delimiter."""
    if file.name.suffix == ".xlsx":
        yield from (islice(rows, _TITLE_ROWS) for _, rows in sheets(file))
    else:
        lines = islice(re.finditer(r"[^\r\n]+", file.text()), _TITLE_ROWS)
        yield (("", re.split(r"[,;\t]", line[0])) for line in lines)


def _sheet(place: str) -> str:
    return place.rpartition(", ")[0]


def _read_rows(file: InputFile, rows: list[Entry], description: str) -> _Outcomes:
    columns = set(rows[0].columns)
    if columns.issuperset(plain.HEADER):
        return plain.read_table(file, rows, description)
    if cpi_table.PERIOD in columns:
        return cpi_table.read_table(rows, description)
    read = next(read for header, read in countries.LAYOUTS.items() if columns.issuperset(header))
    return (outcome for row in rows for outcome in read(row))


def _is_metadata(file: InputFile) -> bool:
    """The World Bank's archives hold notes on their countries and series beside the data."""
    return re.match(r"metadata_(?:country|indicator)_|.*[-_] ?metadata\.csv$", file.name.name) is not None


READER = Reader(
    "parliament/macro",
    (*TABLE_SUFFIXES, ".xls", ".zip"),
    {TABLE: COLUMNS},
    _read,
    audit=Path(__file__).parent / "audit.sql",
    marks=(
        "indicator",
        cpi_table.PERIOD,
        "indicator_code",
        "series_code",
        "weo_subject_code",
        "subject_descriptor",
    ),
    is_bystander=_is_metadata,
)
