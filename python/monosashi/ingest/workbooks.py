"""The sheets of an XLSX workbook, as the text that their cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import Any

from monosashi.ingest.archives import refuse_oversized
from monosashi.ingest.delimited import Rows
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.limits import MAX_WORKBOOK_CELLS, MB
from monosashi.ingest.sheet_layout import MergedCells, scan_sheet

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_CELL_NOTES = re.compile("xl/(threaded)?comments", re.IGNORECASE)
_LAST_ROW = 2**20  # of a sheet in Excel
_LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\[\]]*\]')
# Built into Japanese Excel and unknown to openpyxl, such as 31 for 2025年2月3日.
_JAPANESE_DATES = {
    **dict.fromkeys((*range(27, 37), *range(50, 59)), "ymd"),
    **dict.fromkeys((32, 33), "hm"),
    **dict.fromkeys((34, 52, 55), "ym"),
}


def is_old_workbook(content: bytes) -> bool:
    """Excel 97's format, which also wraps a workbook that has a password."""
    return content.startswith(_COMPOUND_FILE)


def sheets(file: InputFile) -> Iterator[tuple[str, Rows]]:
    """Each visible sheet's title and rows."""
    import openpyxl

    content = file.content()
    if is_old_workbook(content):
        raise UnreadableFileError("has a password, or is an Excel 97 workbook; save it as a plain .xlsx")
    with _explained():
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _refuse_oversized(archive)
            if any(map(_CELL_NOTES.match, archive.namelist())):
                file.name_unread("the notes attached to cells")
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    cursor = _Cursor()
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, cursor.rows(sheet)
        else:
            file.name_unread(f"sheet {sheet.title} (hidden)")


class _Cursor:
    """Counts the cells that it has passed, in all sheets."""

    cell_count = 0

    def rows(self, sheet: Any) -> Rows:
        sheet.reset_dimensions()  # programs state them wrongly
        with _explained():
            merged = MergedCells(scan_sheet(sheet))
        numbered = enumerate(sheet.iter_rows(), start=1)
        while True:
            with _explained():
                row = self._next_filled(numbered)
            if row is None:
                return
            yield f"sheet {sheet.title}, row {row[0]}", merged.filled(*row)

    def _next_filled(self, numbered: Iterator[tuple[int, Any]]) -> tuple[int, list[str]] | None:
        for number, cells in numbered:
            self.cell_count += len(cells) or 1
            if self.cell_count > MAX_WORKBOOK_CELLS or number > _LAST_ROW:
                raise UnreadableFileError(
                    f"spans more than {MAX_WORKBOOK_CELLS:,} cells or {_LAST_ROW:,} rows; "
                    "copy the table alone to a new workbook"
                )
            if cells and any(texts := ["" if cell.value is None else _displayed(cell) for cell in cells]):
                return number, texts
        return None


def _refuse_oversized(archive: zipfile.ZipFile) -> None:
    refuse_oversized(archive.infolist())
    # openpyxl reads some parts in one piece, and that unpacks all of a part that understates its size.
    for member in archive.infolist():
        with archive.open(member) as stream:
            while stream.read(MB):
                pass


@contextmanager
def _explained() -> Iterator[None]:
    """openpyxl lets the errors of zipfile and its XML parsers through, and warns of styles it drops."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (UnreadableFileError, MemoryError):
        raise
    except Exception as error:
        cause = error.__cause__ or error
        if type(cause).__name__ == "EntitiesForbidden":
            raise UnreadableFileError(
                "declares XML entities, which are not expanded; save it again"
            ) from error
        raise UnreadableFileError(f"not a readable XLSX workbook ({cause})") from error


def _displayed(cell: Any) -> str:
    """A cell that shows 70% holds 0.7, one that shows 007 holds 7, and one that shows 2024-11 holds a day."""
    value, codes = cell.value, cell.number_format
    if type(value) in (int, float) and (japanese := _JAPANESE_DATES.get(cell.style_array.numFmtId)):
        from openpyxl.utils.datetime import from_excel

        value, codes = from_excel(value, cell.parent.parent.epoch), japanese
    if isinstance(value, date):
        codes = _LITERALS.sub("", codes).lower()
        if re.search("[dh]", codes):
            return str(value)
        return f"{value:%Y-%m}" if "m" in codes else f"{value:%Y}"
    if not isinstance(value, int | float) or isinstance(value, bool):
        return str(value).replace("_x000D_", "\r")  # Excel's escape, which openpyxl leaves
    number = Decimal(f"{value:.15g}")
    if "%" in _LITERALS.sub("", cell.number_format):
        return f"{(number * 100).normalize():f}%"
    return f"{number:f}".zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 0)
