from datetime import date

import duckdb
import pytest

from monosashi.domains.parliament.compute.due_dates import due_dates, last_day

MARCH, OCTOBER = date(2025, 3, 6), date(2025, 10, 1)


@pytest.mark.parametrize(
    ("wording", "spoken_on", "expected"),
    [
        ("来年度", MARCH, "2026-03-31"),
        ("来年度", OCTOBER, "2027-03-31"),
        ("今年度中", MARCH, "2025-03-31"),
        ("年度内", OCTOBER, "2026-03-31"),
        ("年内", MARCH, "2025-12-31"),
        ("来年", MARCH, "2026-12-31"),
        ("再来年度", OCTOBER, "2028-03-31"),
        ("今年の秋", MARCH, "2025-11-30"),
        ("今年の冬", OCTOBER, "2026-02-28"),
        ("この夏", MARCH, "2025-08-31"),
        ("来春", OCTOBER, "2026-05-31"),
        ("春まで", OCTOBER, "2026-05-31"),
        ("来年四月一日", MARCH, "2026-04-01"),
        ("来年二、三月", MARCH, "2026-03-31"),
        ("昨年四月", MARCH, "2024-04-30"),
        ("令和八年度", MARCH, "2027-03-31"),
        ("令和８年６月", MARCH, "2026-06-30"),
        ("令和元年", MARCH, "2019-12-31"),
        ("二〇三〇年", MARCH, "2030-12-31"),
        ("二七年度", MARCH, "2028-03-31"),
        ("来月", date(2025, 12, 5), "2026-01-31"),
        ("今月十二日", MARCH, "2025-03-12"),
        ("来週", MARCH, "2025-03-16"),
        ("昨年末", MARCH, "2024-12-31"),
        ("昨年度末", OCTOBER, "2025-03-31"),
        ("昨秋", MARCH, "2024-11-30"),
        ("来年の９月３０日", MARCH, "2026-09-30"),
        ("明日", MARCH, "2025-03-07"),
        ("三年以内", MARCH, "2028-03-06"),
        ("二、三か月後", MARCH, "2025-06-06"),
        ("今国会", MARCH, None),
        ("十三月", MARCH, None),
        ("二月三十日", MARCH, None),
        ("九九九九九年以内", MARCH, None),
    ],
)
def test_a_time_ends_on(wording, spoken_on, expected):
    assert last_day(wording, spoken_on) == (expected and date.fromisoformat(expected))


@pytest.mark.parametrize(
    ("before", "wording", "after", "expected"),
    [
        ("", "十二月", "に始めます", "2025-12-31"),
        ("", "八月", "の点検を踏まえ", "2025-08-31"),
        ("", "八月", "までに終えます", "2026-08-31"),
        ("", "四月", "から始めます", "2026-04-30"),
        ("", "四月", "から実施しております", "2025-04-30"),
        ("", "十二月", "に取りまとめた計画", "2024-12-31"),
        ("昨年の台風の後、", "十一月", "に点検し", "2024-11-30"),
        ("", "令和八年度", "の冬まで", "2027-02-28"),
        ("二〇二八年", "春まで", "に", "2028-05-31"),
        ("令和９年の", "４月", "に", "2027-04-30"),
        ("今から", "二年以内", "に", "2027-10-01"),
        ("施行後", "二年以内", "に", None),
        ("", "来年", "の春闘", "2026-12-31"),
    ],
)
def test_the_sentence_says_which_year(before, wording, after, expected):
    assert last_day(wording, OCTOBER, before, after) == (expected and date.fromisoformat(expected))


@pytest.mark.parametrize(
    ("wording", "after", "expected"),
    [
        ("三月三十一日", "までに決めます", date(2025, 3, 31)),
        ("三月三十一日", "を越えても熟議を重ねます", None),
        ("来年度", "から始めます", date(2026, 3, 31)),
        ("来年度", "以降、見直します", None),
        ("来年度以降", "に見直します", None),
    ],
)
def test_a_time_with_no_end_is_ahead_but_has_no_due_date(wording, after, expected):
    times = duckdb.sql(
        "select 'q' as question_id, 1 as position, 0 as start_offset, $1 as wording, '' as text_before, "
        "$2 as text_after, date '2025-03-06' as spoken_on",
        params=[wording, after],
    )
    (row,) = due_dates(times).to_pylist()
    assert (row["due_on"], row["is_past"]) == (expected, False)
