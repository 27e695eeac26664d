import json

import pytest

CLAIM = {"claim_id": "c1", "claim_text": "黒字になった。", "claim_type": "verifiable_fact"}


def with_claim(**fields):
    return {"claims": [{**CLAIM, **fields}]}


def test_cases_are_read_as_editors_keep_them(land_files):
    raw = land_files(
        {
            "claims/one.json": {
                "id": 7,
                "sources": [None, "https://a.example", {"url": "https://b.example"}],
            },
            "claims/list.json": [{"transition_id": "007", "claims": None}, {"case_id": "", "id": "blank"}],
            "claims/lines.jsonl": [
                {"case_id": "k", "id": 9, "score": 0.1, "note": None, "assigned_tier": 2.0}
            ],
        }
    )
    assert raw.rows("select case_id, assigned_tier, other_fields from raw.claims_cases order by all") == [
        ("007", None, None),
        ("7", None, None),
        ("blank", None, None),
        ("k", "2", '{"id": 9, "note": null, "score": 0.1}'),
    ]
    assert raw.rows("select source_index, url from raw.claims_sources order by all") == [
        (0, None),
        (1, "https://a.example"),
        (2, "https://b.example"),
    ]


def test_absent_flags_are_false_and_typed_ones_are_understood(land_files):
    typed = {**CLAIM, "claim_id": 2, "claim_type": "Verifiable Fact", "is_core": "はい", "verified": "FALSE"}
    raw = land_files({"claims/a.json": {"id": "k", "claims": [CLAIM, {**typed, "coi": "SELF"}]}})
    assert raw.rows(
        "select claim_id, claim_type, is_core, is_verified, contradicts_core, coi from raw.claims_claims"
    ) == [
        ("c1", "verifiable_fact", False, False, False, None),
        ("2", "verifiable_fact", True, False, False, "self"),
    ]


def test_one_case_under_two_spellings_of_its_id_counts_once(land_files):
    raw = land_files({"claims/a.json": {"id": "k"}, "claims/b.json": {"transition_id": "k"}})
    assert raw.rows("select sum(records_accepted), sum(records_duplicate) from raw.files") == [(1, 1)]


def test_fields_of_the_editors_own_are_kept(land_files):
    case = {"id": "k", "claim": "見出し", "source": "社史", **with_claim(verifier="見本", verified_by="見本")}
    raw = land_files({"claims/a.jsonl": json.dumps(case)[:-1] + ', "size": 1e999, "rate": NaN}'})
    assert json.loads(raw.value("select other_fields from raw.claims_cases")) == {
        "claim": "見出し",
        "source": "社史",
        "size": "1E+999",
        "rate": "NaN",
    }
    assert raw.value("select other_fields ->> 'verifier' from raw.claims_claims") == "見本"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (with_claim(claim_text=" "), "claims[0].claim_text: required"),
        (with_claim(claim_type="fact"), "claims[0].claim_type = 'fact': should be one of verifiable_fact"),
        (with_claim(verified="maybe"), "claims[0].verified = 'maybe': not a yes or no"),
        (with_claim(coi="own"), "claims[0].coi = 'own': should be one of none, self"),
        (with_claim(core_role="result"), "should be one of outcome, target, timeline"),
        (with_claim(contradictions="c2"), "claims[0].contradictions = 'c2': should be a valid list"),
        (with_claim(evidence=[{"source_index": 0.5}]), "evidence[0].source_index = 0.5: not a whole number"),
        (with_claim(evidence=[{"source_index": 2**31}]), "should be less than"),
        (
            with_claim(contradict_core=True),
            "'contradict_core' is not a field; did you mean contradicts_core?",
        ),
        (with_claim(isCore=True), "did you mean is_core?"),
        (with_claim(is_verified="true"), "did you mean verified?"),
        (with_claim(COI="self"), "did you mean coi?"),
        ({"Claims": [CLAIM]}, "did you mean claims?"),
        ({"claims": [CLAIM, CLAIM]}, "claim_id 'c1' is used twice"),
        ({"claims": [CLAIM, None]}, "claims[1] = None: should be a JSON object"),
        ({"sources": [3]}, "sources[0] = 3: should be a URL"),
    ],
)
def test_one_bad_field_rejects_the_whole_case(land_files, fields, cause):
    raw = land_files({"claims/a.jsonl": [{"id": "sound"}, {"id": "k", **fields}]})
    ((place, unit, message),) = raw.rows("select place, unit, cause from raw.rejects")
    assert (place, unit) == ("line 2", "case k")
    assert cause in message
    assert raw.column("select case_id from raw.claims_cases") == ["sound"]
    assert raw.value("select count(*) from raw.claims_claims") == 0


def test_a_case_needs_an_id(land_files):
    raw = land_files({"claims/a.json": [{"target_name": "架空製菓"}]})
    assert raw.value("select cause from raw.rejects") == "case_id: required, but missing or blank"


def test_other_fields_are_composed_as_text_is(land_files):
    raw = land_files({"claims/a.json": [{"case_id": "k", "memo": ["か\u3099", "\n\u0301", "\ufa19"]}]})
    stored = json.loads(raw.value("select other_fields from raw.claims_cases"))
    assert stored == {"memo": ["が", "\n\u0301", "\ufa19"]}
