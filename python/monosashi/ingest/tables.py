"""CSV and XLSX as people save them: any usual delimiter, a title above the header, empty rows."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice

from monosashi.ingest.delimited import DELIMITERS, Line, Rows, delimited_rows
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.reader import Entry, Problem
from monosashi.ingest.workbooks import sheets

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
HEADER_SEARCH_ROWS = 20

Headers = Sequence[Collection[str]]


def table_entries(
    file: InputFile, *headers: Collection[str], may_repeat: Collection[str] = ()
) -> Iterator[Entry]:
    """The rows below the first row that holds every column of one of `headers`. Blank cells are left out.

    Of a workbook, every visible sheet with such a row is read. A column of `may_repeat` may stand twice; its
    last cell that is not blank counts. What else holds something is named as unread.
    """
    if file.name.suffix == ".xlsx":
        return _workbook_entries(file, headers, may_repeat)
    return _text_entries(file, headers, may_repeat)


def _text_entries(file: InputFile, headers: Headers, may_repeat: Collection[str]) -> Iterator[Entry]:
    """The delimiter is whichever splits some early row into the required columns."""
    text, seen = file.text(), []
    for delimiter in DELIMITERS:
        rows = delimited_rows(text, delimiter)
        above, names = _find_header(rows, headers)
        if names:
            yield from _entries(file, above, names, rows, may_repeat)
            return
        seen += above
    raise UnreadableFileError(_lacking(headers, seen), "header")


def _workbook_entries(file: InputFile, headers: Headers, may_repeat: Collection[str]) -> Iterator[Entry]:
    seen, is_found = [], False
    for title, rows in sheets(file):
        above, names = _find_header(rows, headers)
        if names:
            is_found = True
            yield from _entries(file, above, names, _fitted(file, rows, len(names)), may_repeat)
        elif above:
            for row in above:
                held = set(map(column_name, row[1]))
                if any(len(header) > 2 and len(set(header) - held) == 1 for header in headers):
                    fix = "add it, or hide the sheet if it holds no input"
                    raise UnreadableFileError(f"{_lacking(headers, [row])}; {fix}", row[0])
            file.name_unread(f"sheet {title} ({_lacking(headers, above)})")
            seen += above
    if not is_found:
        raise UnreadableFileError(_lacking(headers, seen), "header")


def _find_header(rows: Rows, headers: Headers) -> tuple[list[Line], list[str] | None]:
    """The rows above the header, and its names; None if no early row is one."""
    above: list[Line] = []
    for place, cells in islice(rows, HEADER_SEARCH_ROWS):
        names = [column_name(cell) for cell in cells]
        if any(set(header) <= set(names) for header in headers):
            return above, names
        above.append((place, cells))
    return above, None


def _fitted(file: InputFile, rows: Rows, width: int) -> Rows:
    """A sheet's row ends with its last filled cell, and a note may stand beside the table."""
    for place, cells in rows:
        if any(cell.strip() for cell in cells[width:]):
            file.name_unread(f"the cells beside the table in {place.rpartition(', ')[0]}")
        yield place, (cells + [""] * width)[:width]


def column_name(cell: str) -> str:
    """`Claim ID ` and `ｃｌａｉｍ＿ｉｄ` are both `claim_id`."""
    name = cell[:200].removeprefix("\ufeff").strip('"')  # as a header is left where two exports were joined
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", name).strip().lower())


def _lacking(headers: Headers, rows: Iterable[Line]) -> str:
    """What the row that comes nearest to a header lacks."""
    seen = chain([set[str]()], (set(map(column_name, cells)) for _, cells in rows))
    tries = [(header, names) for names in seen for header in headers]
    header, names = max(tries, key=lambda pair: len(pair[1].intersection(pair[0])))
    return f"the header lacks the column(s) {', '.join(name for name in header if name not in names)}"


def _entries(
    file: InputFile, above: Iterable[Line], names: list[str], rows: Rows, may_repeat: Collection[str]
) -> Iterator[Entry]:
    counts = Counter(name for name in names if name and name not in may_repeat)
    if repeated := [name for name, count in counts.items() if count > 1]:
        raise UnreadableFileError(f"the column {repeated[0]} stands twice; remove one", "header")
    width = max(index for index, name in enumerate(names) if name) + 1
    unnamed = [index for index, name in enumerate(names) if not name]
    for place, cells in above:
        # A title fills one cell or two. Sorting a table can put its rows above the header.
        if sum(bool(cell.strip()) for cell in cells) > max(1, len(counts) / 2):
            file.name_unread(f"{place} (above the header)")
    for place, cells in rows:
        for index in unnamed:
            if index < len(cells) and cells[index].strip():
                file.name_unread(f"column {index + 1} (it has no heading)")
        values = {name: cell for name, cell in zip(names, cells, strict=False) if name and cell.strip()}
        problem = None
        if len(cells) > len(names) and any(cell.strip() for cell in cells[width:]):
            problem = Problem(
                f"{len(cells)} cells under {width} columns; quote a cell that holds the delimiter"
            )
        elif len(cells) < width:
            problem = Problem(f"{len(cells)} cells under {width} columns; the row is cut short")
        # The header comes again where two exports were pasted together.
        is_header = len(values) > 1 and all(column_name(cell) == name for name, cell in values.items())
        if any(cell.strip() for cell in cells) and not is_header:
            yield Entry(place, values, problem, names)
