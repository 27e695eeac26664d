"""e-Stat's table of the consumer price index (消費者物価指数).

Its tables of changes, of Tokyo and of fiscal years have the same headings, so a table is judged by its
name, its title, its weights and its values.
"""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from monosashi.domains.parliament.readers.indicators import scope
from monosashi.domains.parliament.readers.indicators.observations import NO_VALUE, observation
from monosashi.ingest.fields import Number, folded, peek
from monosashi.ingest.files import UnreadableFileError
from monosashi.ingest.reader import Entry, Record, Reject

PERIOD, ALL_ITEMS = "類・品目", "総合"
_HEADINGS = re.compile("group/item|類・品目|含類総連番|ウエイト")
# zmi2020s: z is the whole country and t Tokyo; m months and n calendar years; i the index, and m and y its
# changes on the month and on the year; then the base year.
_CODE = re.compile(r"(?<![a-z])(?P<area>[zt])(?P<step>[a-z])(?P<figure>[imy])(?:19|20)\d[05]")
_CHANGES = re.compile(r"前[月年期]度?(?:同[月期])?比|[変騰][化落]率|上昇率|(?<![a-z])(?:yoy|mom)(?![a-z])")
_FISCAL_YEARS = re.compile(r"年度|fiscal|(?<![a-z])fy(?![a-z])")
# The index has stood above 30 since 1970, and its changes below 25.
_LEAST_LEVEL = 25
# Weights grow with an area's households. The country's sum to over 3,000 million; shares sum to 10,000.
_WEIGHTS_OF_AN_AREA = (10**6, 10**9)


class OtherTableError(UnreadableFileError):
    def __init__(self, reason: str) -> None:
        super().__init__(
            f"not the national consumer price index: {reason}. "
            "Download 全国, 中分類指数, by month (such as zmi2020s.csv)"
        )
        self.reason = reason


def read_table(rows: Sequence[Entry], description: str) -> Iterator[Record | Reject]:
    """`description` is the file's name and whatever stands above its header."""
    periods = [row for row in rows if not _HEADINGS.match(folded(row.value.get(PERIOD, "")))]
    if reason := _other_table(rows, periods, folded(description)):
        raise OtherTableError(reason)
    for row in periods:
        value = row.value.get(ALL_ITEMS, "-")
        fields = {
            "indicator": "cpi",
            "period": row.value.get(PERIOD, ""),
            "value": "-" if value in NO_VALUE else value,
        }
        yield observation(Entry(row.place, fields, row.problem))


def _other_table(rows: Sequence[Entry], periods: Sequence[Entry], description: str) -> str | None:
    """What tells that this is another of e-Stat's tables."""
    if ALL_ITEMS not in rows[0].columns:
        is_adjusted = scope.adjustment(" ".join(rows[0].columns))
        return "it is seasonally adjusted (季節調整済)" if is_adjusted else f"it has no column {ALL_ITEMS}"
    levels = [level for row in periods if (level := peek(Number, row, ALL_ITEMS)) is not None]
    if levels and median(levels) < _LEAST_LEVEL:
        return "its values are changes (前月比, 前年同月比), not levels"
    is_yearly = any(re.fullmatch(r"\d{4}|.*年度?", folded(row.value.get(PERIOD, ""))) for row in periods)
    if code := _CODE.search(description):
        if code["area"] == "t":
            return f"{code[0]} is the name of Tokyo's table (東京都区部)"
        if code["figure"] != "i":
            return f"{code[0]} is the name of a table of changes (前月比, 前年同月比)"
        if is_yearly and code["step"] != "n":
            return f"{code[0]} is not the name of a table of calendar years"
    words = [scope.other_area(description), scope.adjustment(description)]
    words += [found[0] for found in _CHANGES.finditer(description)]
    words += [found[0] for found in _FISCAL_YEARS.finditer(description) if is_yearly]
    if word := next(filter(None, words), None):
        return f"its name or title says {word}"
    areas = (row.value[name] for row in periods for name in scope.AREA_COLUMNS if name in row.value)
    if area := next((area for area in areas if not scope.is_japan(area)), None):
        return f"it has rows for {area}"
    weights = (
        peek(Number, row, ALL_ITEMS) for row in rows if folded(row.value.get(PERIOD)).startswith("ウエイト")
    )
    if any(weight and _WEIGHTS_OF_AN_AREA[0] <= weight < _WEIGHTS_OF_AN_AREA[1] for weight in weights):
        return "its weights (ウエイト) are those of one area, such as Tokyo (東京都区部)"
    return None
