"""Measurements as a table, CSV or JSON."""

from collections.abc import Sequence
from typing import TextIO

from monosashi.core.output import printable, write_csv, write_json
from monosashi.tools.query import Format
from monosashi.tools.validation.measurement import Measurement, Skipped

_COLUMNS = ("measure", "value", "reach", "result", "item_count", "baseline", "baseline_name", "note")


def write_results(results: Sequence[Measurement | Skipped], output_format: Format, stream: TextIO) -> None:
    rows = [_row(result) for result in results]
    if output_format is not Format.TABLE:
        (write_csv if output_format is Format.CSV else write_json)(stream, _COLUMNS, rows)
        return
    lines = [_COLUMNS, *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        stream.write("  ".join(map(str.ljust, line, widths)).rstrip() + "\n")


def _row(result: Measurement | Skipped) -> tuple[object, ...]:
    if isinstance(result, Skipped):
        return (result.measure, None, None, "skipped", None, None, None, result.reason)
    return (
        result.measure,
        result.value,
        result.reach,
        "met" if result.is_met else "missed",
        result.item_count,
        result.baseline,
        result.baseline_name,
        result.note,
    )


def _cell(value: object) -> str:
    if value is None:
        return "-"
    return f"{value:.3f}" if isinstance(value, float) else printable(str(value))
