"""CSV for Japanese Excel, which reads a file without a byte-order mark as Shift_JIS."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import BinaryIO

import duckdb

from monosashi.core.output import is_formula, printable, write_spreadsheet_csv
from monosashi.release.tables import stream_rows
from monosashi.tools.export import excel

# Digits with the marks of a number, a date or a time: 007, 217-10, 2024-11, 1E5, 50%, 2024年11月.
_CONVERTED = re.compile(r"\s*[(¥￥$]?\d[\d\s,.:/%eE年月日時分)-]*")
_NOTES = {
    "converted": "Excel may turn text such as {example!r} into a number or a date",
    "formula": "text that would run as a formula has a ' before it",
    "control": "control characters are written as \\x00",
    "long": f"text is whole in the file, but Excel shows only {excel.MAX_CELL_LENGTH:,} characters of a cell",
}


def write(table: duckdb.DuckDBPyRelation, stream: BinaryIO) -> list[str]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    examples: dict[str, str] = {}
    columns = table.columns

    def watched(column: str, text: str) -> str:
        shown = "\r".join(map(printable, text.split("\r")))
        for trouble in _troubles(text, shown):
            counts[trouble][column] += 1
            examples.setdefault(trouble, text[:40])
        return shown

    rows = (
        [
            watched(name, cell) if isinstance(cell, str) else cell
            for name, cell in zip(columns, row, strict=True)
        ]
        for row in stream_rows(table)
    )
    text_stream = io.TextIOWrapper(stream, encoding="utf-8-sig", newline="")
    write_spreadsheet_csv(text_stream, columns, rows)
    text_stream.detach()
    notes = [
        f"In {cells.total():,} cell(s) of {', '.join(cells)}, "
        f"{_NOTES[trouble].format(example=examples[trouble])}."
        for trouble, cells in counts.items()
    ]
    if len(table) > excel.MAX_ROWS:
        notes.append(f"The file has every row, but Excel shows only the first {excel.MAX_ROWS:,}.")
    return [*notes, "--format xlsx keeps all of this as it is."] if notes else []


def _troubles(text: str, shown: str) -> Iterator[str]:
    if _CONVERTED.fullmatch(text):
        yield "converted"
    if is_formula(shown):
        yield "formula"
    if shown != text:
        yield "control"
    if excel.cell_length(shown) > excel.MAX_CELL_LENGTH:
        yield "long"
