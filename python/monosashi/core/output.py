"""Escapes users' text for a terminal, a spreadsheet or JSON."""

import csv
import json
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TextIO

# The full-width signs may start a formula in a Japanese locale.
_FORMULA_STARTS = (*"=+-@＝＋－＠\t\r",)


@dataclass(frozen=True)
class _PrintableLines:
    """A stream that escapes the control characters in CSV rows, and ends each row in LF.

    If `csv` itself ended rows in LF, it would leave a CR unquoted, and a spreadsheet would start a row there.
    """

    stream: TextIO

    def write(self, row: str) -> None:
        lines = row.removesuffix("\r\n").split("\r\n")
        self.stream.write("\r\n".join(map(printable, lines)) + "\n")


def printable(text: str) -> str:
    """Escapes control characters, which would steer a terminal and which XML forbids."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", lambda m: ascii(m[0])[1:-1], text)


def first_few(names: Sequence[str], count: int, separator: str = ", ") -> str:
    """The first names, and how many more there are."""
    more = f" and {len(names) - count:,} more" if len(names) > count else ""
    return f"{separator.join(names[:count])}{more}"


def is_formula(text: str) -> bool:
    return text.startswith(_FORMULA_STARTS)


def write_csv(stream: TextIO, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Writes CSV that is safe in a spreadsheet and in a terminal.

    Control characters other than tabs and line ends are written as `\\x1b`.
    """
    write_spreadsheet_csv(_PrintableLines(stream), columns, rows)


def write_spreadsheet_csv(
    stream: TextIO | _PrintableLines, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    """Writes CSV, with an apostrophe before any text that a spreadsheet would run as a formula."""
    writer = csv.writer(stream)
    writer.writerow(map(_cell, columns))
    writer.writerows(map(_cell, row) for row in rows)


def write_json(stream: TextIO, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Writes the rows as one JSON array, with one object per line."""
    stream.write("[")
    for index, row in enumerate(rows):
        stream.write(",\n" if index else "\n")
        stream.write(json_text(dict(zip(columns, row, strict=True))))
    stream.write("\n]\n")


def _cell(value: object) -> object:
    if isinstance(value, bool | list | dict):
        return json_text(value)
    return f"'{value}" if isinstance(value, str) and is_formula(value) else value


def json_text(value: object) -> str:
    """The value as JSON, with every control character escaped.

    `json` escapes only those below the space, and terminals obey the others too.
    """
    text = json.dumps(_plain(value), ensure_ascii=False, default=str)
    return re.sub(r"[\x7f-\x9f]", lambda match: f"\\u{ord(match[0]):04x}", text)


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Decimal | float):
        return float(value) if math.isfinite(value) else None
    return value
