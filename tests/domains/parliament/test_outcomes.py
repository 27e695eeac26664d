"""Outcomes, commitments and who gave them, on the invented minutes of support/outcome_cases.py."""

from datetime import date

import pytest
from support.outcome_cases import PLAIN, PROMISE


def requests(diet, name, columns):
    query = f"select {columns} from parliament.requests where question_id = ? order by request_number"
    return diet.rows(query, f"o_{name}_1")


def exchange(diet, name, column):
    return diet.value(f"select {column} from parliament.exchanges where question_id = ?", f"o_{name}_1")


def reasons(diet, name):
    query = "select element, uncounted_reason from parliament.answer_elements where question_id = ?"
    return dict(diet.rows(query, f"o_{name}_1"))


@pytest.mark.parametrize("name", PLAIN)
def test_a_plain_answer_gets_its_outcome(diet, name):
    _, answer, ask, outcome = PLAIN[name]
    is_met, sentence = outcome in ("committed", "answered", "rejected"), None if name == "thanks" else answer
    assert requests(diet, name, "ask, outcome, is_met, deciding_sentence") == [
        (ask, outcome, is_met, sentence)
    ]
    assert exchange(diet, name, "coverage") == is_met


@pytest.mark.parametrize("name", ["counts", "agrees"])
def test_a_short_direct_answer_rates_high_and_a_long_dodge_in_the_questions_words_low(diet, name):
    assert exchange(diet, name, "answer_rate") > 0.7
    assert exchange(diet, "dodges", "similarity") > 0.3
    assert exchange(diet, "dodges", "answer_rate") == 0


def test_an_undertaking_with_no_number_outscores_a_recital(diet):
    assert (exchange(diet, "freezes", "specificity"), exchange(diet, "recites", "specificity")) == (0.6, 0)
    assert set(reasons(diet, "recites").values()) == {"request_not_met"}


def test_a_list_earns_for_four_figures(diet):
    assert list(reasons(diet, "lists").values()).count(None) == 4
    assert reasons(diet, "lists")["百五十件"] == "surplus"


def test_a_plenary_answer_is_matched_request_by_request_in_any_order(diet):
    assert requests(diet, "plenary", "outcome, deciding_sentence[:5]") == [
        ("answered", "全国の空き"),
        ("rejected", "給食費の引"),
        ("committed", "防波堤の補"),
    ]


def test_a_written_answer_is_matched_by_its_item_numbers(diet):
    query = "select outcome from parliament.requests where question_id = ? order by request_number"
    assert diet.column(query, "question-shugiin-219-021") == ["answered", "refused", "rejected"]


def test_a_refusal_is_tied_to_its_request_its_speaker_and_its_speech(diet):
    query = """select ministry, request_count, is_refusal, refused_request_number, refusal_answer_id
        from parliament.answers where question_id = 'o_two_responders_1' order by answer_id"""
    assert diet.rows(query) == [
        ("国土交通省", 1, False, None, None),
        ("財務省", 1, True, 2, "o_two_responders_5"),
    ]


def test_the_ledger_has_the_amount_and_the_deadline_as_a_date(diet):
    columns = "sentence, responder, ministry, member_id, amount, amount_yen, deadline, due_on, is_restated"
    assert diet.rows(f"select {columns} from parliament.commitments where question_id = 'o_funds_1'") == [
        (
            PROMISE,
            "仮名次郎",
            "国土交通省",
            "衆-見本花子",
            "三十億円",
            3 * 10**9,
            "来年度",
            date(2027, 3, 31),
            False,
        )
    ]


def test_a_commitment_that_was_made_before_says_where_unless_its_sum_has_changed(diet):
    query = "select earlier_id from parliament.commitments where question_id = ?"
    assert [diet.value(query, f"o_{name}_1") for name in ("funds_again", "funds_more")] == ["o_funds_2", None]


def test_a_commitment_from_a_ministers_address_counts_in_p2_and_is_not_new(diet):
    assert (
        diet.value("select earlier_id from parliament.commitments where question_id = 'o_port_1'")
        == "o_address_2"
    )
    query = "select is_counted, is_new from parliament.answer_elements where question_id = ? and kind = 'commitment'"
    assert [diet.rows(query, f"o_{name}_1") for name in ("port", "funds")] == [
        [(True, False)],
        [(True, True)],
    ]


def test_the_end_of_last_year_is_no_deadline(diet):
    assert diet.rows("select deadline from parliament.commitments where question_id = 'o_last_year_1'") == [
        (None,)
    ]


def test_a_reply_in_other_words_than_the_questions_can_answer_it(diet):
    assert requests(diet, "elliptical", "outcome, specificity") == [("answered", 0.6)]


def test_nobody_is_charged_with_a_plenary_request_whose_answer_may_be_missing(diet):
    assert requests(diet, "half_loaded", "is_met") == [(True,), (False,)]
    assert diet.column(
        "select request_number from parliament.responses where question_id = 'o_half_loaded_1'"
    ) == [1]


def test_only_the_government_commits(diet):
    assert diet.rows("from parliament.commitments where question_id = 'o_witness_1'") == []


def test_a_label_overrides_an_outcome_and_what_follows_from_it(diet):
    columns = "outcome, inferred_outcome, met_by, specificity"
    assert requests(diet, "label_unmet", columns) == [("deferred", "committed", None, 0)]
    assert requests(diet, "label_met", columns) == [("committed", "deferred", "label", 0.6)]
    ledger = "select question_id from parliament.commitments where starts_with(question_id, 'o_label')"
    assert diet.column(ledger) == ["o_label_met_1"]


def test_a_label_must_name_one_of_several_requests(diet):
    assert diet.column("select item_id from parliament.labels where task = 'outcome' and not is_applied") == [
        "o_plenary_1"
    ]


def test_a_request_with_no_subject_is_no_new_issue(diet):
    assert requests(diet, "procedure", "has_subject, semantic_density") == [(False, 1)]
    assert exchange(diet, "procedure", "svdp") == 0


def test_responders_and_ministries_have_the_share_of_each_outcome(diet):
    columns = "request_count, refused_share, met_share, commitment_count"
    for table in ("responder_scores", "ministry_scores"):
        query = f"select {columns} from parliament.{table} where session = 219 and ministry = '財務省'"
        assert diet.rows(query) == [(1, 1, 0, 0)]
    shares = (
        "committed_share + answered_share + rejected_share + deferred_share + refused_share + deflected_share"
    )
    query = f"""select {shares}, met_share between met_share_lower and met_share_upper, commitment_count
        from parliament.ministry_scores where session = 219 and ministry = '国土交通省'"""
    ledger = diet.value("select count(*) from parliament.commitments where session = 219")
    assert diet.rows(query) == [(pytest.approx(1), True, ledger)]
