"""The rows of CSV and TSV text, none of them swallowed by a stray quote."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain

from monosashi.ingest.files import UnreadableFileError
from monosashi.ingest.limits import MAX_FILE_BYTES

DELIMITERS = ",\t;"
_LINE_END = re.compile("\r\n?|\n")
csv.field_size_limit(MAX_FILE_BYTES)  # a cell that is too long is refused with its row, by name

Line = tuple[str, list[str]]
"""A row's place and cells."""
Rows = Iterator[Line]


def delimited_rows(text: str, delimiter: str) -> Rows:
    # Without `strict`, which the wrong delimiters would trip, an unclosed quote swallows the rest of
    # the file. A last row of our own shows whether that happened.
    end = "\ue000"
    lines = chain(io.StringIO(text, newline=""), ["\n", end])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    for cells in reader:
        if cells == [end]:
            return
        if cells and cells[-1].endswith(end):
            raise UnreadableFileError("a quote is opened here and never closed", f"line {line}")
        if reader.line_num > line and _swallows_a_row(cells, delimiter):
            raise UnreadableFileError(
                f"a quote is opened here and takes the rows down to line {reader.line_num} into one cell; "
                'remove it, or write a lone quote as """"',
                f"line {line}",
            )
        yield f"line {line}", cells
        line = reader.line_num + 1


def _swallows_a_row(cells: Sequence[str], delimiter: str) -> bool:
    """Whether a cell of several lines is rather the end of one row and the start of another like it."""
    for column, cell in enumerate(cells):
        first, *others = _LINE_END.split(cell)
        if others:
            row = [*cells[:column], *first.split(delimiter)]
            below = [line.split(delimiter) for line in others]
            below[-1].extend(cells[column + 1 :])
            if any(_are_alike(row, other, column) for other in below if len(other) >= len(row) >= len(cells)):
                return True
    return False


def _are_alike(row: Sequence[str], other: Sequence[str], quoted: int) -> bool:
    """Prose has commas too, but not figures and dates in the same places as a row."""
    pairs = [pair for at, pair in enumerate(zip(row, other, strict=False)) if at != quoted and all(pair)]
    alike = [ours for ours, theirs in pairs if _shape(ours) == _shape(theirs)]
    is_telling = any(ours == theirs or "9" in _shape(ours) == _shape(theirs) for ours, theirs in pairs)
    return is_telling and len(alike) > len(pairs) / 2


def _shape(cell: str) -> str:
    """`2025-02-03` is `9-9-9`, and `Q 12` is `a9`."""
    return re.sub(r"\d+", "9", re.sub(r"[^\d/-]+", "a", cell.strip().removesuffix("%")))
