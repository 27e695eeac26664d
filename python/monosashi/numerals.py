"""Whole numbers as Japanese records write them: 二千二十五, 二〇二五, ２０２５, 元."""

import re
import unicodedata

NUMERALS = "0-9０-９〇一二三四五六七八九十百千"
"""The body of a character class."""
ERA_OFFSETS = {"明治": 1867, "大正": 1911, "昭和": 1925, "平成": 1988, "令和": 2018}
"""Add to a year of the era to get the calendar year."""

_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
_WITH_UNITS = re.compile(r"(?:(\d?)(千))?(?:(\d?)(百))?(?:(\d?)(十))?(\d?)", re.ASCII)


def parse_integer(text: str) -> int | None:
    """The value of a numeral below 10,000 or of a string of up to nine digits; None for anything else."""
    if text == "元":
        return 1
    digits = unicodedata.normalize("NFKC", text).translate(_DIGITS)
    if re.fullmatch(r"[0-9]{1,9}", digits):
        return int(digits)
    match = _WITH_UNITS.fullmatch(digits)
    if not digits or not match:
        return None
    places = zip((1000, 100, 10), match.groups()[0:6:2], match.groups()[1:6:2], strict=True)
    return sum(value * int(digit or 1) for value, digit, unit in places if unit) + int(match[7] or 0)
