"""P1 to P3 from the words on, on the invented minutes of support/diet_cases.py."""

import pytest


def exchange(diet, meeting_id, columns):
    (row,) = diet.rows(f"select {columns} from parliament.exchanges where question_id = ?", f"{meeting_id}_1")
    return row


def elements(diet, meeting_id):
    query = "select element, kind, round(score, 6) from parliament.answer_elements where question_id = ?"
    return sorted(diet.rows(f"{query} and is_counted", f"{meeting_id}_1"))


def test_p1_counts_neither_introduction_nor_address_nor_idiom_nor_repetition(diet):
    facts = (
        "select fact, is_counted from parliament.facts where utterance_id = 'facts_1' order by start_offset"
    )
    assert diet.rows(facts) == [("東京", True), ("五億円", True), ("東京", False), ("五億円", False)]
    density = "select information_density from parliament.utterances where utterance_id = 'facts_1'"
    assert diet.value(density) == pytest.approx(100 * 5 / 42)


def test_a_fact_counts_once_a_question_in_p1_and_once_a_session_in_p1_distinct(diet):
    scores = "select p1_raw, p1_distinct from parliament.member_scores where session = 218 and member_id = ?"
    # 厚労省 and 二十五億円 are 3 + 5 of 16 characters; 厚生労働省 and ２５億円 are 5 + 4 of 28.
    assert diet.rows(scores, "衆-試作良子") == [pytest.approx((100 * 17 / 44, 100 * 7 / 44))]


def test_a_removed_space_makes_no_fact(diet):
    assert (
        diet.rows("from parliament.facts where utterance_id = 'question-shugiin-217-003'") == []
    )  # 三　年金


def test_money_with_its_date_is_a_budget_with_a_deadline(diet):
    assert elements(diet, "plain") == [
        ("を措置いたします。", "commitment", 0.6),
        ("五億円", "budget_with_deadline", 1.0),
        ("令和八年四月一日", "deadline", 0.6),
    ]
    assert exchange(diet, "plain", "coverage, specificity, answer_core") == (
        1,
        pytest.approx(2.2),
        "保育所の整備の予算として、令和八年四月一日までに五億円を措置いたします。",
    )


def test_a_past_date_is_no_deadline_and_an_approximate_figure_is_less_specific(diet):
    assert elements(diet, "past") == [("五億円", "amount", 0.48)]


@pytest.mark.parametrize("meeting_id", ["said_twice", "padded"])
def test_repetition_and_irrelevant_figures_add_nothing(diet, meeting_id):
    assert elements(diet, meeting_id) == elements(diet, "plain")


@pytest.mark.parametrize(
    "meeting_id", ["deferred", "considered", "denied", "refused", "echoed", "own_figure", "other_digits"]
)
def test_answers_that_give_nothing_new_have_no_specificity(diet, meeting_id):
    assert exchange(diet, meeting_id, "specificity") == (0,)


@pytest.mark.parametrize(("meeting_id", "is_refusal"), [("refused", True), ("echoed", False)])
def test_a_refusal_or_an_echo_meets_no_request(diet, meeting_id, is_refusal):
    assert exchange(diet, meeting_id, "answer_rate, answer_core") == (0, None)
    assert (
        diet.value("select is_refusal from parliament.answers where question_id = ?", f"{meeting_id}_1")
        is is_refusal
    )


def test_a_bare_figure_answers_a_request_for_one(diet):
    assert (
        diet.value("select outcome from parliament.requests where question_id = 'bare_figure_1'")
        == "answered"
    )
    assert elements(diet, "bare_figure") == [("五億円", "amount", 0.6)]


def test_announcements_and_nudges_are_no_requests_and_an_unmet_one_halves_the_scores(diet):
    count, coverage, specificity, ratio = exchange(
        diet, "two_requests", "request_count, coverage, specificity, answer_rate / similarity"
    )
    assert (count, coverage, specificity, ratio) == (2, 0.5, pytest.approx(1.1), pytest.approx(0.5))


def test_witnesses_are_scored_but_earn_the_member_nothing(diet):
    assert exchange(diet, "witness_only", "is_credited, specificity") == (False, pytest.approx(1.2))
    assert exchange(diet, "with_witness", "is_credited, specificity") == (True, pytest.approx(0.6))
    witness = "select specificity from parliament.answers where answer_id = 'with_witness_3'"
    assert diet.value(witness) == pytest.approx(1.2)


def test_written_items_pair_by_number(diet):
    query = (
        "select deciding_sentence[-5:] from parliament.requests where question_id = ? order by request_number"
    )
    assert diet.column(query, "question-shugiin-217-001") == ["件である。", "難である。", "件である。"]


def test_an_excerpt_gives_no_p2_or_p3(diet):
    query = "select venue, answer_rate, specificity, svdp from parliament.exchanges where question_id = ?"
    assert diet.rows(query, "question-shugiin-217-002") == [("written", None, None, None)]


def test_a_label_overrides_the_class(diet):
    assert exchange(diet, "plain", "context_class, context_weight") == ("urgent", 1.5)
    assert exchange(diet, "padded", "context_class, context_weight") == ("other", 0.8)
    assert exchange(diet, "drones", "context_class, context_weight") == ("promote", 1)


@pytest.mark.parametrize(
    ("meeting_id", "expected"),
    [("prepared", "promote"), ("repeal", "amend"), ("at_once", "urgent"), ("relief", "urgent")],
)
def test_the_class_is_read_from_the_wording(diet, meeting_id, expected):
    assert exchange(diet, meeting_id, "inferred_class") == (expected,)


@pytest.mark.parametrize("meeting_id", ["hasty_word", "hasty_wish", "disaster_word"])
def test_one_word_makes_no_question_urgent(diet, meeting_id):
    assert exchange(diet, meeting_id, "inferred_class") == ("other",)


def test_too_little_history_gives_no_p3(diet):
    assert exchange(diet, "plain", "semantic_density, svdp") == (None, None)


def test_a_question_is_new_until_the_day_after_it_was_asked(diet):
    (first,), (next_day,) = (exchange(diet, name, "semantic_density") for name in ("drones", "drones_later"))
    assert first < 0.4 and next_day > 0.9
    precedents = "select precedent_id from parliament.precedents where question_id = ? order by rank"
    assert diet.column(precedents, "drones_later_1") == ["drones_1", "drones_3"]
    assert not any(found.startswith("drones") for found in diet.column(precedents, "drones_3"))


def test_only_ones_own_reworded_question_is_a_repeat(diet):
    query = "select repeated_question_id, svdp > 0 from parliament.exchanges where question_id like 'drones%'"
    assert diet.rows(f"{query} order by question_id") == [(None, True), ("drones_1", False), (None, True)]


def test_a_caveat_before_the_answer_voids_nothing_and_is_no_refusal(diet):
    assert elements(diet, "half_refused") == elements(diet, "plain")
    refusals = "select is_refusal from parliament.answers where question_id in ? order by question_id"
    assert diet.column(refusals, ["half_refused_1", "not_refused_1"]) == [False, False]


@pytest.mark.parametrize("meeting_id", ["not_refused", "with_thanks", "how_is_it", "larger_figure"])
def test_a_new_figure_counts_however_it_is_wrapped(diet, meeting_id):
    assert elements(diet, meeting_id) == [("五億円", "amount", 0.6)]
