"""One key for all the ways to write a fact, so that a repetition is seen through its spelling."""

import re
import unicodedata
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any, NamedTuple

from monosashi.core.numerals import ERA_OFFSETS, FROM_TO, parse_bounds
from monosashi.text.facts.figure_extents import NUMBER
from monosashi.text.facts.figures import FIGURE_KINDS
from monosashi.text.tokens import dictionary

_TO = "〜"
_NUMBER = re.compile(NUMBER)
_YEARS = re.compile(rf"^({'|'.join(ERA_OFFSETS)})?(元|\d+)(?:{_TO}(\d+))?(?=年)")
_YEAR_AND_MONTH = re.compile(rf"(?:(?:\d+{_TO})?(\d{{1,6}})年(度)?)?(?:(?:\d+{_TO})?(\d{{1,6}})月)?")
_TENTHS = re.compile(r"([\d.]+)(?=〜[\d.]+割)|([\d.]+)割(?:(\d)分(?:(\d)厘)?)?")
_SEN = re.compile(r"^(\d+)円(\d\d?)銭$")
_REPEATED_UNIT = re.compile(rf"^([\d.]+)(\D+?)(?:{FROM_TO})([\d.]+\2)$")
_UNITS = (
    ("パーセント", "%"),
    ("[カヵヶケ箇個](?=[月国所])", "か"),
    ("(?<=[年月日分])間|^第|米(?=ドル)", ""),
    (f"名(?=$|{FROM_TO})", "人"),
    ("キロメートル|km", "キロ"),
)
_DIVISION = re.compile("(?<=..)[都府県市]$")
_BILL = re.compile("(?<=法)律?案?$|(?<=条例)案$")


class Reading(NamedTuple):
    fact_key: str
    is_approximate: bool = False
    """Whether it is a range or a rough number."""
    month: int | None = None
    """The month that a date names."""
    last_month: int | None = None
    """The last month of a date that names its year, as 202504. A fiscal year (年度) ends in March."""


@lru_cache(maxsize=100_000)
def read_span(span: str, kind: str) -> Reading:
    """五億円 and 500,000,000円 share a key; so do 令和七年 and 2025年, and 厚労省 and 厚生労働省."""
    if kind not in FIGURE_KINDS:
        return Reading(_name_key(_BILL.sub("", unicodedata.normalize("NFKC", span))))
    key = unicodedata.normalize("NFKC", _NUMBER.sub(_in_digits, span))
    for spelling, usual in _UNITS:
        key = re.sub(spelling, usual, key)
    if kind == "share":
        key = _TENTHS.sub(_in_percent, key)
    key = _SEN.sub(lambda yen: f"{_shortest(int(yen[1]) + Decimal(yen[2]) / 100)}円", key)
    key = _REPEATED_UNIT.sub(rf"\1{_TO}\3", key)
    if kind != "date":
        return Reading(key, _TO in key)
    key = _YEARS.sub(_in_calendar_years, key)
    return Reading(key, _TO in key, *_months(key))


def _in_digits(number: re.Match[str]) -> str:
    if not (bounds := parse_bounds(number[0])):
        return number[0]
    low, high = ("" if end is None else _shortest(end) for end in bounds)
    return low if low == high else f"{low}{_TO}{high}"


def _shortest(value: Decimal) -> str:
    return f"{value.normalize():f}"


def _in_percent(share: re.Match[str]) -> str:
    """三割五分 is 35%, and the 2 of 2〜3割 is 20."""
    low_end, *places = (Decimal(digits or 0) for digits in share.groups())
    if share[1]:
        return _shortest(low_end * 10)
    return f"{_shortest(places[0] * 10 + places[1] + places[2] / 10)}%"


def _in_calendar_years(years: re.Match[str]) -> str:
    """令和7, 2025 and 25 are all 2025."""
    era, *ends = years.groups()
    numbers = (1 if end == "元" else int(end) for end in ends if end)
    return _TO.join(str(year + ERA_OFFSETS.get(era, 2000 if year < 100 else 0)) for year in numbers)


def _months(key: str) -> tuple[int | None, int | None]:
    parts = _YEAR_AND_MONTH.match(key)
    year, is_fiscal, named = parts.groups() if parts else (None, None, None)
    month = min(int(named), 12) if named else None
    if not year:
        return month, None
    return month, (int(year) + 1) * 100 + 3 if is_fiscal else int(year) * 100 + (month or 12)


def _name_key(name: str) -> str:
    """The dictionary gives each word's usual spelling, and groups the aliases of well-known names."""
    morphemes = list(_tokeniser().tokenize(_DIVISION.sub("", name)))
    parts = [part for each in morphemes for part in each.split("A", add_single=True)]
    if parts and parts[0].part_of_speech()[3] == "姓" and all(p.part_of_speech()[2] == "人名" for p in parts):
        morphemes = parts[:1]  # 安倍晋三 is 安倍 again
    if len(morphemes) == 1 and (groups := morphemes[0].synonym_group_ids()):
        return f"#{groups[0]}"
    return "".join(each.normalized_form() for each in morphemes).replace("・", "").casefold()


@cache
def _tokeniser() -> Any:
    return dictionary().tokenizer()
