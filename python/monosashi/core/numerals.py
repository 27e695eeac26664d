"""The one parser of numbers as Japanese records write them: 二千二十五, 一、二〇〇億, 壱万, 二、三十."""

import re
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

DIGITS = "0-9０-９〇一二三四五六七八九"
"""The digits, to go inside [] in a regular expression."""
NUMERALS = f"{DIGITS}十百千○◯零壱弐参拾廿卅"
"""The characters of whole numbers without 万, 億 or 兆, to go inside [] in a regular expression."""
OLD_NUMERALS = dict(
    zip("○◯零壱壹弐貳参參肆伍陸漆捌玖拾佰陌阡仟萬", "〇〇〇一一二二三三四五六七八九十百百千千万", strict=True)
) | {
    "廿": "二十",
    "卅": "三十",
}
"""Old forms, and the circles that are typed for 〇, each with its usual form."""
ERA_OFFSETS = {"明治": 1867, "大正": 1911, "昭和": 1925, "平成": 1988, "令和": 2018}
"""Add to a year of the era to get the calendar year."""
FROM_TO = "[〜～~―—–－−ー-]|から|ないし|乃至"
"""A pattern for what stands between the two ends of a range."""

_USUAL = str.maketrans({**OLD_NUMERALS, **dict.fromkeys("、，", ","), **dict.fromkeys("・･．", ".")})
_ASCII = str.maketrans("〇一二三四五六七八九０１２３４５６７８９", "0123456789" * 2)
_LARGE = {"兆": 10**12, "億": 10**8, "万": 10**4}
_SIZES = _LARGE | {"千": 1000, "百": 100, "十": 10}
_IDLE_SPACE = re.compile(r" (?=[十百千万億兆])|(?<=[十百千万億兆,]) ")
_POSITIONAL = re.compile(r"(?:[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?: [0-9]{3})+)|[0-9]+)(?:\.[0-9]+)?")
_FRACTION = re.compile(r"\.[0-9]+")
_NEIGHBOURS = "|".join(map("".join, pairwise("一二三四五六七八九")))
# 二三百 is two or three hundred, whereas 23百 is how accounts write 2,300.
_UNPARTED_RANGE = re.compile(
    rf"(?<![{DIGITS},.])(?={_NEIGHBOURS})(.)(?=.[十百千])|(?<=十)(?={_NEIGHBOURS})(.)"
)
_SOME = re.compile("(?:(?<![^十百千万億兆])|[0０〇])[数何幾](?=[十百千万億兆]*$)")
_OR_MORE = re.compile("有?余(?=[万億兆]?$)")
_LONGEST = 100


class Bounds(NamedTuple):
    low: Decimal
    high: Decimal | None
    """None if the words set no upper end, as 三百余 does not."""


def parse_number(text: str) -> Decimal | None:
    """The value of one exact number; None for anything else, such as a range or a list."""
    usual = _usual(text)
    if len(usual) > _LONGEST or _UNPARTED_RANGE.search(usual):
        return None
    return _value(usual.translate(_ASCII), "".join(_SIZES))


def parse_integer(text: str) -> int | None:
    """The value of a whole number of up to nine digits, or of an era's first year (元); else None."""
    if text == "元":
        return 1
    value = parse_number(text)
    return int(value) if value is not None and value < 10**9 and value % 1 == 0 else None


@lru_cache(maxsize=50_000)
def parse_bounds(text: str) -> Bounds | None:
    """The ends of a range (二、三億, 3〜5) or a rough number (十数, 三百余). An exact number is both ends."""
    if (value := parse_number(text)) is not None:
        return Bounds(value, value)
    usual = _usual(text)
    if len(ends := re.split(FROM_TO, usual)) == 2:
        return _from_to(*ends)
    if _SOME.search(usual):
        return _rising(*(parse_number(_SOME.sub(digit, usual)) for digit in "19"))
    if _OR_MORE.search(usual):
        least = parse_number(_OR_MORE.sub("", usual))
        return None if least is None else Bounds(least, None)
    if "," not in usual:
        usual = usual.replace(".", ",") if "." in usual else _UNPARTED_RANGE.sub(r"\g<0>,", usual)
    return _neighbours(usual.translate(_ASCII).split(","))


def _usual(text: str) -> str:
    return _IDLE_SPACE.sub("", " ".join(text.translate(_USUAL).split()))


def _value(text: str, units: str) -> Decimal | None:
    """Splits at the largest of `units` that occurs: what is before it multiplies, and what is after adds."""
    unit = next((unit for unit in units if unit in text), None)
    if unit is None:
        return Decimal(re.sub("[, ]", "", text)) if _POSITIONAL.fullmatch(text) else None
    before, _, after = text.partition(unit)
    smaller = units.partition(unit)[2]
    if unit in _LARGE:
        times = _value(before, smaller)
    elif len(before) > 1 and (after or unit == "十"):
        return None
    else:
        times = _value(before or "1", "")
    if not after:
        return times * _SIZES[unit] if times else None
    rest = Decimal(after) if unit not in _LARGE and _FRACTION.fullmatch(after) else _value(after, smaller)
    if not times or "." in before or rest is None or rest >= _SIZES[unit]:
        return None
    return times * _SIZES[unit] + rest


def _rising(low: Decimal | None, high: Decimal | None) -> Bounds | None:
    return Bounds(low, high) if low is not None and high is not None and low < high else None


def _from_to(first: str, last: str) -> Bounds | None:
    """The range from `first` to `last`, which may share a unit.

    三〜五億 begins at 三億, but 五千〜一万 at 五千.
    """
    lower, upper = parse_bounds(first), parse_bounds(last)
    if not lower or not upper:
        return None
    size = 1 if first[-1] in _LARGE else _LARGE.get(last[-1], 1)
    is_whole_amount = lower.low >= 100  # 一・一から一・〇兆 falls, and does not begin at 1.1
    return _rising(lower.low * size, upper.high) or _rising(
        lower.low if is_whole_amount else None, upper.high
    )


def _neighbours(parts: list[str]) -> Bounds | None:
    """The range that consecutive numbers make (二、三億). None for other numbers, which are a list."""
    steps = [_step(*pair) for pair in pairwise(parts)]
    ranges = [step for step in steps if step]
    if not ranges or len(ranges) < len(steps):
        return None
    # In 一、二、三億 the last part tells the size of them all.
    return ranges[0] if len(ranges) == 1 else _from_to(parts[0], parts[-1])


def _step(first: str, last: str) -> Bounds | None:
    """The range of two numbers that differ by one in one place, as in 五十、六十 or 十五、六億; else None."""
    if not first or not last:
        return None
    if first[-1] in "012345678" and last[0] == str(int(first[-1]) + 1) and (first, last[1:2]) != ("1", "十"):
        rest = last[1:]
        fits = len(first) == 1 or not re.match("[0十]", rest) or first[-2] in "百千万億兆"
        if (
            fits
            and not re.search("[1-9.]", rest)
            and (bounds := _rising(parse_number(first + rest), parse_number(first[:-1] + last)))
        ):
            return bounds
    if (bounds := _from_to(first, last)) and bounds.high:
        step = bounds.high - bounds.low
        if step.normalize().as_tuple().digits == (1,) and bounds.low % step == 0 and bounds.low >= step:
            return bounds
    return None
