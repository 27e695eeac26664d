"""XLSX in which text is text, and what exceeds a cell or a sheet goes on in the next."""

import math
import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import Any, BinaryIO

import duckdb
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from monosashi.core.output import json_text
from monosashi.release.tables import stream_rows
from monosashi.tools.export import excel

# XLSX spells what XML cannot hold as _x0001_, so the underscore of text that looks like that needs it too.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_EXACT_DIGITS = 15
_FIRST_DAY = date(1900, 3, 1)  # Excel has no earlier year, and a 29 February in this one
_TITLE_LENGTH = 25  # of 31, leaving room for a sheet's number
_MIN_COLUMN_WIDTH = 12  # a date in a narrower column shows as ####


def write(table: duckdb.DuckDBPyRelation, name: str, stream: BinaryIO) -> list[str]:
    spans = [1] * len(table.columns)
    for row in stream_rows(table):
        spans = [max(span, len(_parts(value))) for span, value in zip(spans, row, strict=True)]
    header = [
        _numbered(column, part)
        for column, span in zip(table.columns, spans, strict=True)
        for part in range(span)
    ]
    row_count = len(table)
    sheet_count = max(1, math.ceil(row_count / excel.MAX_ROWS))
    book = Workbook(write_only=True)
    rows = stream_rows(table)
    for index in range(sheet_count):
        sheet = book.create_sheet(_numbered(name[:_TITLE_LENGTH], index))
        _begin(sheet, header, min(excel.MAX_ROWS, row_count - index * excel.MAX_ROWS))
        for row in islice(rows, excel.MAX_ROWS):
            sheet.append(list(_cells(sheet, row, spans)))
    book.save(stream)
    notes = [
        f"A cell holds {excel.MAX_CELL_LENGTH:,} characters, so {column} takes {span} columns."
        for column, span in zip(table.columns, spans, strict=True)
        if span > 1
    ]
    if sheet_count > 1:
        notes.append(f"A sheet holds {excel.MAX_ROWS:,} rows, so the table takes {sheet_count} sheets.")
    return notes


def _numbered(name: str, index: int) -> str:
    return f"{name} ({index + 1})" if index else name


def _begin(sheet: Any, header: Sequence[str], row_count: int) -> None:
    for number, name in enumerate(header, start=1):
        sheet.column_dimensions[get_column_letter(number)].width = max(len(name) + 4, _MIN_COLUMN_WIDTH)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{row_count + 1}"
    cells = [_text_cell(sheet, name) for name in header]
    for cell in cells:
        cell.font = Font(bold=True)
    sheet.append(cells)


def _cells(sheet: Any, row: Sequence[object], spans: Sequence[int]) -> Iterator[object]:
    for value, span in zip(row, spans, strict=True):
        parts = _parts(value)
        yield from (_text_cell(sheet, part) if isinstance(part, str) else part for part in parts)
        yield from [None] * (span - len(parts))


def _text_cell(sheet: Any, text: str) -> Cell:
    """Left alone, openpyxl makes =1+1 a formula and #N/A an error. The prefix keeps it text when edited."""
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    cell.quotePrefix = True
    return cell


def _parts(value: object) -> Sequence[object]:
    """The value as one cell's content, or as several pieces of text."""
    if _is_native(value):
        return [value]
    return _pieces(json_text(value) if isinstance(value, list | dict) else str(value))


def _is_native(value: object) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    if isinstance(value, int | Decimal):
        return len(Decimal(value).normalize().as_tuple().digits) <= _EXACT_DIGITS
    return value is None or (type(value) is date and value >= _FIRST_DAY)


def _pieces(text: str) -> list[str]:
    """Escaped, and short enough even so: openpyxl cuts off longer text without a word."""
    pieces = []
    while text:
        size = min(len(text), excel.MAX_CELL_LENGTH)
        while (length := excel.cell_length(piece := _escaped(text[:size]))) > excel.MAX_CELL_LENGTH:
            size = size * excel.MAX_CELL_LENGTH // length
        pieces.append(piece)
        text = text[size:]
    return pieces


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
