from datetime import date

import pytest

from monosashi.domains.location.readers.periods import period

SITE = {"address": "架空市1-2", "business": "カフェ", "research_date": "2025-02-03"}
AXIS = {"id": "R1", "status": "confirmed"}
ITEM = {"title": "用途地域", "status": "confirmed"}


def metric(**fields):
    return {
        "baselines": [{"id": "D1", "metrics": [{"name": "人口", "acquisition_status": "取得済み", **fields}]}]
    }


def test_the_id_is_derived_from_address_business_and_date(land_files):
    respelt = {**SITE, "address": "架空市　１－２", "research_date": "令和7年2月3日"}
    others = [{**SITE, "business": "バー"}, {**SITE, "research_date": "2025-02-04"}, {**SITE, "report_id": 7}]
    ids = [
        land_files({"location/a.json": reports}).column("select report_id from raw.location_reports")
        for reports in (SITE, respelt, others)
    ]
    assert ids[0] == ids[1] == ["2025-02-03-052851ecf25e"]
    assert len({*ids[0], *ids[2]}) == 4
    assert ids[2][2] == "7"


def test_values_are_read_as_people_type_them(land_files):
    report = {
        **SITE,
        **metric(numeric_value="-", source_ids=["ｓ１", "S1", ""]),
        "schema_version": 2.1,
        "evaluation": {"rating": "４", "confidence": "中"},
        "web_available": "いいえ",
        "research_axes": [{"id": "r2", "status": "確認済み"}],
        "sources": [{"id": "s1", "checked_at": "2025/2/3"}, {"checked_at": "2025年2月"}],
        "conclusion": "保留",
    }
    raw = land_files({"location/a.json": report})
    assert raw.rows(
        "select stated_rating, stated_confidence, is_address_resolved, is_web_available, other_fields "
        "from raw.location_reports"
    ) == [(4, "medium", True, False, '{"conclusion": "保留"}')]
    assert raw.rows("select subject, status from raw.location_statements") == [("R2", "confirmed")]
    assert raw.rows("select numeric_value, source_ids from raw.location_metrics") == [(None, ["S1"])]
    assert raw.rows("select source_id, checked_on from raw.location_sources") == [
        ("S1", date(2025, 2, 3)),
        (None, None),
    ]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"address": ""}, "address: required"),
        ({"research_date": "3/2/2025"}, "not a date"),
        ({"schema_version": "3.0"}, "schema_version = '3.0': should be '2.1'"),
        ({"evaluation": {"rating": 6}}, "evaluation.rating = 6: should be less than or equal to 5"),
        ({"evaluation": {"rating": 3.5}}, "not a whole number"),
        ({"evaluation": {"rating": True}}, "not a number"),
        ({"evaluation": {"confidence": "sure"}}, "should be one of high, medium, low"),
        ({"research_axes": [{"id": "R1"}]}, "research_axes[0].status: required"),
        ({"research_axes": [{**AXIS, "status": "absent"}]}, "should be one of confirmed, estimated"),
        ({"research_axes": [{**AXIS, "id": "R9"}]}, "research_axes[0].id = 'R9': should be one of R1"),
        ({"research_axes": [AXIS, AXIS]}, "R1 is given twice"),
        (metric(acquisition_status="不明"), "should be one of 取得済み"),
        (metric(numeric_value="約1万"), "baselines[0].metrics[0].numeric_value = '約1万': not a number"),
        ({"sources": [{"id": "S1", "tier": 0}]}, "sources[0].tier = 0"),
        ({"sources": [{"id": "S1", "Tier": 5}]}, "did you mean tier?"),
        ({"strengths": [{"status": "confirmed"}]}, "strengths[0]: has neither title nor detail"),
        ({"risk": {"confirmed_blockers": [ITEM]}}, "did you mean risks?"),
        ({"risks": {"blockers": [ITEM]}}, "'blockers' is no kind of risk"),
        ({"confirmed_blockers": [ITEM]}, "confirmed_blockers belongs inside risks"),
        ({"conflicts": [ITEM], "risks": {"critical_unknowns": []}}, "conflicts belongs inside risks"),
        ({"rating": 5}, "rating belongs inside evaluation"),
        ({"adress_resolved": False}, "did you mean address_resolved?"),
    ],
)
def test_one_unreadable_field_rejects_the_whole_report(land_files, fields, cause):
    raw = land_files({"location/a.jsonl": [SITE, {**SITE, "report_id": "bad", **fields}]})
    ((place, unit, message),) = raw.rows("select place, unit, cause from raw.rejects")
    assert (place, unit) == ("line 2", "report bad")
    assert cause in message
    assert raw.value("select count(*) from raw.location_reports") == 1


def test_a_broken_copy_takes_the_report_of_its_derived_id_with_it(land_files):
    raw = land_files({"location/a.json": SITE, "location/b.json": {**SITE, "evaluation": {"rating": 0}}})
    assert raw.column("select is_at_fault from raw.rejects order by path") == [False, True]


@pytest.mark.parametrize(
    ("as_of", "first", "last"),
    [
        ("2020年", "2020-01-01", "2020-12-31"),
        ("令和２年国勢調査", "2020-01-01", "2020-12-31"),
        ("令和元年度", "2019-04-01", "2020-03-31"),
        ("2024-02", "2024-02-01", "2024-02-29"),
        ("2020年10月1日現在", "2020-10-01", "2020-10-01"),
        ("令和七年二月三日", "2025-02-03", "2025-02-03"),
        ("2025-02-03T09:30:00+09:00", "2025-02-03", "2025-02-03"),
        ("2019-2021", "2019-01-01", "2021-12-31"),
        ("2020年500mメッシュ", "2020-01-01", "2020-12-31"),
        ("2024年1月〜6月", "2024-01-01", "2024-06-30"),
    ],
)
def test_period(as_of, first, last):
    assert period(as_of) == (date.fromisoformat(first), date.fromisoformat(last))


@pytest.mark.parametrize(
    "as_of", ["情報時点の明示なし", "", "2025-02-30", "2025年13月", "120200人", "令和十十年"]
)
def test_no_period(as_of):
    assert period(as_of) is None
