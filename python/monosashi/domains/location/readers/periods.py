"""The days that a figure's `as_of` covers: 2020年, 令和5年度, 2024-03, 2019年〜2021年."""

import calendar
import re
from datetime import date, timedelta
from functools import lru_cache

from monosashi.core.numerals import ERA_OFFSETS, NUMERALS, parse_integer
from monosashi.ingest.fields import folded

_NUMBER = f"[{NUMERALS}]{{1,3}}(?![{NUMERALS}])"
_PERIOD = re.compile(
    rf"(?:(?P<era>{'|'.join(ERA_OFFSETS)}) ?(?P<era_year>元|{_NUMBER})|(?<!\d)(?P<year>(?:19|20)\d\d)(?!\d))"
    rf"(?:(?P<fiscal>年度)|[-/.年] ?(?P<month>{_NUMBER})(?=[-/.月\s)]|$)(?:[-/.月] ?(?P<day>{_NUMBER}))?)?"
    rf"(?:[月日] ?[-~〜] ?(?P<last_month>{_NUMBER})月)?"
)
_FISCAL_START_MONTH = 4
Period = tuple[date, date]


@lru_cache(maxsize=4096)
def period(as_of: str) -> Period | None:
    """The first and last day of all the dates named; None if there is none, or one is not in the calendar."""
    try:
        spans = [_span(match) for match in _PERIOD.finditer(folded(as_of))]
    except ValueError:
        return None
    return (min(first for first, _ in spans), max(last for _, last in spans)) if spans else None


def _span(match: re.Match[str]) -> Period:
    year = int(match["year"]) if match["year"] else ERA_OFFSETS[match["era"]] + _integer(match["era_year"])
    if match["fiscal"]:
        return date(year, _FISCAL_START_MONTH, 1), date(year + 1, _FISCAL_START_MONTH, 1) - timedelta(days=1)
    if not match["month"]:
        return date(year, 1, 1), date(year, 12, 31)
    month = _integer(match["month"])
    first = date(year, month, _integer(match["day"] or "1"))
    if match["day"] and not match["last_month"]:
        return first, first
    last_month = _integer(match["last_month"] or match["month"])
    last_year = year + (last_month < month)
    return first, date(last_year, last_month, calendar.monthrange(last_year, last_month)[1])


def _integer(numeral: str) -> int:
    if not (value := parse_integer(numeral)):
        raise ValueError(numeral)
    return value
