"""Turns a time as it was worded (来年度, 今年の秋) into a date, counting from the day of the speech."""

import re
from datetime import date, timedelta

import pyarrow as pa
from dateutil.relativedelta import relativedelta

from monosashi.core.numerals import ERA_OFFSETS, NUMERALS, parse_bounds
from monosashi.modelkit.types import Relation

_SCHEMA = pa.schema(
    {
        "question_id": pa.string(),
        "position": pa.int32(),
        "start_offset": pa.int32(),
        "due_on": pa.date32(),
        "is_past": pa.bool_(),
    }
)
_N = f"[{NUMERALS}]+(?:[、，〜～~―][{NUMERALS}]+)?"
_YEARS_AHEAD = {"一昨": -2, "昨": -1, "去": -1, "前": -1, "今": 0, "本": 0, "": 0}
_YEARS_AHEAD |= {"来": 1, "次": 1, "新": 1, "再来": 2}
_MONTHS_AHEAD = {"先": -1, "今": 0, "来": 1}
_DAYS_AHEAD = {"本日": 0, "今日": 0, "明日": 1}
_LAST_MONTHS = {"春": 5, "夏": 8, "秋": 11, "冬": 14}
_FIRST_FISCAL_MONTH = 4
_RECENT_MONTHS = 6  # a bare month up to this far back is the one just past, unless something is due by it

_YEAR = re.compile(
    rf"(?:(?P<era>{'|'.join(ERA_OFFSETS)})?(?P<number>元|{_N})|(?P<step>{'|'.join(_YEARS_AHEAD)}))"
    "年(?P<fiscal>度)?の?"
)
_MONTH = re.compile(rf"(?:(?P<step>[先今来])|(?P<number>{_N}))月(?:(?P<day>{_N})日)?")
_SEASON = re.compile("(?:この|今|(?P<next>来))?の?(?P<season>[春夏秋冬])(?![闘休季期])")
_PERIOD = re.compile(rf"({_N})(年|[かカヵヶケ箇]月|週間|日)(?:以内|後)")
_STATED_YEAR = re.compile(
    rf"(?:(?:{'|'.join(ERA_OFFSETS)})(?:元|{_N})|[{NUMERALS}]{{4}}|再?来|[今本])年度?の?$"
)
_OTHER_START = re.compile("(?:[^今]後|[^れ今]から|てから)、?$")  # 施行後二年以内
_YEAR_BEFORE = re.compile("(?:一?昨|去|前)年(?!度)(?=[^年]{0,8}$)")
_DUE = re.compile("[中末内]?(?:まで|から|[をに]?(?:目途|めど|目指)|に向け)")
_OPEN_END = re.compile("末?(?:以[降後]|[をも](?:越え|超え|過ぎ))")  # 来年度以降, 三月を越えても
_HAPPENED = re.compile("[^、]{0,18}(?:[^向]けた|[しっれめえ]た(?![いめく])|て(?:おり|い[るま]|き[たてま]))")


def due_dates(times: Relation) -> pa.Table:
    """`times` has the key columns of the result, and `wording, text_before, text_after, spoken_on`."""
    columns = "question_id, position, start_offset, wording, text_before, text_after, spoken_on"
    rows = []
    for *key, wording, before, after, day in times.select(columns).fetchall():
        due = last_day(wording, day, before, after) if day else None
        is_past = due < day if due else bool(_HAPPENED.match(after))
        if _OPEN_END.match(after) or wording.endswith(("以降", "以後")):
            due = None
        rows.append(dict(zip(_SCHEMA.names, [*key, due, is_past], strict=True)))
    return pa.Table.from_pylist(rows, _SCHEMA)


def last_day(wording: str, spoken_on: date, before: str = "", after: str = "") -> date | None:
    """The last day of the time that `wording` names. None if no calendar tells it, as for 今国会.

    `before` and `after` are the rest of the sentence. They decide which year a bare month is in.
    """
    try:
        return _last_day(wording.replace(" ", ""), spoken_on, before, after)
    except (ValueError, OverflowError):  # 十三月, 二月三十日
        return None


def _last_day(wording: str, today: date, before: str, after: str) -> date | None:
    if period := _PERIOD.fullmatch(wording):
        if _OTHER_START.search(before):
            return None
        size = _number(period[1])
        steps = {
            "年": relativedelta(years=size),
            "間": relativedelta(weeks=size),
            "日": relativedelta(days=size),
        }
        return today + steps.get(period[2][-1], relativedelta(months=size))
    if wording[0] == "昨" and wording[1:2] in _LAST_MONTHS:
        return _day(today.year - 1, _LAST_MONTHS[wording[1]], None)
    if wording[:2] in _DAYS_AHEAD:
        return today + timedelta(_DAYS_AHEAD[wording[:2]])
    if wording[1:2] == "週":
        return today + timedelta(6 - today.weekday() + 7 * (wording[0] == "来"))
    if "年" not in wording and (stated := _STATED_YEAR.search(before)):
        wording = stated[0] + wording
    year = _YEAR.match(wording)
    rest = wording[year.end() :] if year else wording
    month, season = _MONTH.match(rest), _SEASON.match(rest or after)
    day = _number(month["day"]) if month and month["day"] else None
    if month and month["step"]:
        return _day(today.year, today.month + _MONTHS_AHEAD[month["step"]], day)
    number = _number(month["number"]) if month else _LAST_MONTHS[season["season"]] if season else None
    if month and number not in range(1, 13):
        return None
    if year:
        is_fiscal = bool(year["fiscal"])
        number = number or (_FIRST_FISCAL_MONTH - 1 if is_fiscal else 12)
        return _day(_year(year, today) + (is_fiscal and number < _FIRST_FISCAL_MONTH), number, day)
    if number is None:
        return None
    if season and season["next"]:
        return _day(today.year + 1, number, None)
    if earlier := _YEAR_BEFORE.search(before):
        return _day(today.year + _YEARS_AHEAD[earlier[0][:-1]], number, day)
    return _nearest(number, day, today, (rest[season.end() :] if season and rest else "") + after)


def _nearest(month: int, day: int | None, today: date, after: str) -> date:
    """A month with no year: the last one if the sentence looks back, and otherwise the next."""
    years = range(today.year - 2, today.year + 2)
    ends = [_day(year, month, day) for year in years]
    last, coming = max(end for end in ends if end < today), min(end for end in ends if end >= today)
    is_this_month = (coming.year, coming.month) == (today.year, today.month)
    if _HAPPENED.match(after) and not _DUE.match(after.removeprefix("から")):
        return coming if is_this_month else last
    is_recent = last + relativedelta(months=_RECENT_MONTHS) >= today.replace(day=1)
    return last if is_recent and not _DUE.match(after) else coming


def _year(found: re.Match[str], today: date) -> int:
    if found["number"] is None:
        is_early = bool(found["fiscal"]) and today.month < _FIRST_FISCAL_MONTH
        return today.year - is_early + _YEARS_AHEAD[found["step"]]
    number = 1 if found["number"] == "元" else _number(found["number"])
    if found["era"]:
        return ERA_OFFSETS[found["era"]] + number
    return number if number >= 100 else number + today.year // 100 * 100


def _day(year: int, month: int, day: int | None) -> date:
    """`month` may run over into another year. With no day, the month's last."""
    first = date(year, 1, 1) + relativedelta(months=month - 1)
    return first.replace(day=day) if day else first + relativedelta(day=31)


def _number(text: str) -> int:
    """Of a range such as 二、三, the end."""
    bounds = parse_bounds(text)
    if bounds is None:
        raise ValueError(text)
    return int(bounds.high or bounds.low)
