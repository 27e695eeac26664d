"""Risks and verdicts under other names, and sources that are none."""

from pathlib import PurePosixPath

import pytest
from support import landed, write_files

from monosashi.domains.location.readers.reports import READER
from monosashi.ingest.files import InputFile
from monosashi.ingest.placeholders import is_placeholder

SITE = {"address": "架空市1-2", "business": "カフェ", "research_date": "2025-02-03"}
ITEM = {"title": "飲食不可", "status": "confirmed", "source_ids": ["S1"]}
NO_RISKS = {"risks": {"confirmed_blockers": [], "conflicts": [], "critical_unknowns": []}}
UNSOURCED = {"title": "飲食不可", "status": "confirmed"}

MISNAMED = [
    *(
        ("a risk", fields)
        for fields in [
            {"risk_assessment": {"confirmed_blockers": [ITEM]}},
            {"risk_assessment": {"confirmed_blockers": [ITEM]}, **NO_RISKS},
            {"リスク": {"重大阻害": [ITEM]}, "risks": None},
            {"hurdles": [ITEM]},
            {"risk_assessment": ["飲食不可"], **NO_RISKS},
            {"リスク評価": {"確定": ["飲食不可"]}, **NO_RISKS},
            {"問題点": ["飲食不可"]},
            {"industry_analysis": {"risks": {"confirmed_blockers": [ITEM]}}, **NO_RISKS},
            {"assessment": {"details": {"critical_unknowns": ["排気"]}}, **NO_RISKS},
            {"blockers": [ITEM], **NO_RISKS},
            {"showstoppers": ["用途地域で飲食不可"], **NO_RISKS},
            {"has_blocker": True, **NO_RISKS},
            {"risk_items": [ITEM], **NO_RISKS},
            {"リスク": "飲食は認められない"},
            {"risks": {"blocker": "飲食不可"}},
            {"evaluation": {"rating": 4, "risks": {"conflicts": [ITEM]}}},
            {"concerns": [{**ITEM, "severity": "blocker"}], **NO_RISKS},
            {"concerns": [{**ITEM, "is_blocker": True}], **NO_RISKS},
            {"coverage": {"critical_unknowns": ["排気"]}, **NO_RISKS},
        ]
    ),
    ("source_ids", {"risks": {"confirmed_blockers": [{**UNSOURCED, "出典": ["S1"]}]}}),
    ("source_ids", {"risks": {"confirmed_blockers": [{**UNSOURCED, "ref": "S1, S2", "source_ids": []}]}}),
    ("sources", {"references": [{"id": "S1", "url": "https://a.example"}]}),
    ("tier", {"sources": [{"id": "S1", "信頼度": 5}]}),
    ("address_resolved", {"住所特定": "×"}),
    ("address_resolved", {"address_unresolved": True}),
    ("address_resolved", {"address_status": "unresolved"}),
    ("address_resolved", {"meta": {"address_resolved": False}}),
    ("web_available", {"internet_access": False}),
    ("web_available", {"offline": True}),
    ("web_available", {"Web利用可否": "不可"}),
    ("evaluation", {"verdict": {"rating": 5}}),
    ("evaluation", {"所見": "積極検討"}),
    ("rating", {"evaluation": {"stars": 5}}),
    ("research_axes", {"調査軸": [{"id": "R1", "status": "confirmed"}]}),
    ("concerns", {"weaknesses": [ITEM], **NO_RISKS}),
    ("metrics", {"baselines": [{"id": "D1", "figures": [{"name": "人口", "acquisition_status": "対象外"}]}]}),
]
HARMLESS = [
    {"memo": "リスクは小さい", "published": False, "has_website": False, "address_verified": True},
    {"industry_analysis": {"direct_competition": [ITEM]}, "flip_conditions": ["排気が出せない場合"]},
    {"opportunities": [ITEM], "risk_level": "low", "blockers": [], "has_blocker": False, **NO_RISKS},
    {"risks": {"summary": "大きな問題はない", "confirmed_blockers": [{**ITEM, "severity": "blocker"}]}},
    {"risks": {"conflicts": [ITEM]}, "conflict_count": 1, "has_conflicts": True},
    {"previous": {"risks": {"confirmed_blockers": [ITEM]}}, "competitors": [{"name": "見本", "rating": 4}]},
    {"risks": {"level": "medium", "total": 0}},
    {"hazard_map": {"title": "洪水", "url": "https://a.example"}, "risk_report_url": "https://a.example"},
    {"risk_factors": ["特になし"], **NO_RISKS},
    {"risk_note": "特になし", "coverage": {"axes_completed": 8, "summary": "8軸を確認。"}},
]


@pytest.fixture(scope="module")
def causes(tmp_path_factory):
    added = [fields for _, fields in MISNAMED] + HARMLESS
    files = {"location/a.jsonl": [{**SITE, "report_id": n, **fields} for n, fields in enumerate(added)]}
    raw = landed(write_files(tmp_path_factory.mktemp("data"), files))
    return dict(raw.rows("select unit, cause from raw.rejects"))


@pytest.mark.parametrize("number", range(len(MISNAMED)))
def test_a_deciding_field_under_another_name_rejects_its_report(causes, number):
    assert f"reads like {MISNAMED[number][0]}," in causes[f"report {number}"]


def test_harmless_fields_reject_nothing(causes):
    assert [causes.get(f"report {len(MISNAMED) + n}") for n in range(len(HARMLESS))] == [None] * len(HARMLESS)


def test_what_is_neither_judged_nor_published_is_named(tmp_path):
    given = {**SITE, **NO_RISKS, "memo": "雨", "extras": [ITEM], "sources": [{"id": "S1", "page": 3}]}
    file = InputFile(write_files(tmp_path, {"a.json": given}) / "a.json", PurePosixPath("a.json"), "a.json")
    assert len([record.rows for record in READER.read(file)]) == 1
    assert file.unread == ["the field extras", "the field sources[].page"]


@pytest.mark.parametrize(
    "text",
    [
        *("不明", "Ｎ／Ａ", "なし", "-", "ー", "???", "T.B.D.", "Unknown", "（出典不明）", "該当なし"),
        *("no source", "not available", "不明（後で調べる）", "確認中", "null"),
    ],
)
def test_placeholders(text):
    assert is_placeholder(text)


@pytest.mark.parametrize(
    "text", ["架空市", "X", "NHK", "なし農園", "所在不明者の統計", "S1", "情報時点の明示なし"]
)
def test_names_are_no_placeholders(text):
    assert not is_placeholder(text)


def test_another_tools_export_is_no_report(land_files):
    raw = land_files({"location/shops.json": [{"id": 1, "address": "架空市1-2", "rating": 4.2}]})
    assert raw.rows("select records_accepted, records_rejected from raw.files") == [(0, 1)]
