"""Saying the same again, or something beside the point, must not raise P2 or P3."""

import pytest
from support.gaming import DATED_ANSWERS, EMPTY_ANSWERS, PADDED_ANSWERS


def p2(diet, name):
    query = "select answer_rate, specificity from parliament.exchanges where question_id = ?"
    (row,) = diet.rows(query, f"game_{name}_1")
    return row


def p3(diet, meeting_id):
    query = """select svdp from parliament.exchanges e join parliament.utterances on question_id = utterance_id
        where starts_with(meeting_id, ?) order by e.spoken_on, speech_order"""
    return diet.column(query, meeting_id)


def test_the_honest_answer_has_something_to_lose(diet):
    rate, specificity = p2(diet, "honest")
    assert rate > 0.3
    assert specificity == pytest.approx(
        1 + 0.6 * 0.5 + 0.6
    )  # 七億円 with its deadline, 来年度, the commitment


@pytest.mark.parametrize("name", [*PADDED_ANSWERS, "interrupted"])
def test_padding_raises_neither_part_of_p2(diet, name):
    (rate, specificity), (honest_rate, honest_specificity) = p2(diet, name), p2(diet, "honest")
    assert 0 < rate <= honest_rate
    assert specificity == pytest.approx(honest_specificity)


@pytest.mark.parametrize("name", EMPTY_ANSWERS)
def test_padding_alone_earns_nothing(diet, name):
    assert p2(diet, name) == (0, 0)


@pytest.mark.parametrize("meeting_id", ["asked_verbatim", "asked_reworded"])
def test_a_question_asked_ten_times_earns_p3_once(diet, meeting_id):
    first, *later = p3(diet, meeting_id)
    assert first > 0
    assert later == [0] * 9
    repeats = "select count(*) from parliament.exchanges where is_repeat and starts_with(question_id, ?)"
    assert diet.value(repeats, meeting_id) == 9


def test_a_further_request_does_not_make_a_repeated_one_new(diet):
    query = "select is_repeat, specificity_sum > 0, svdp from parliament.exchanges where question_id = ?"
    assert diet.rows(query, "asked_with_throwaway_1") == [(False, True, 0)]


def test_a_figure_earns_p3_once_per_member_and_meeting(diet):
    query = """select specificity_sum, new_specificity_sum from parliament.exchanges
        where starts_with(question_id, 'same_figure') order by question_id"""
    # The follow-up draws 七億円 again, and 二億円. The next member's 七億円 is new to them. The commitment itself
    # had been made before.
    assert diet.rows(query) == [pytest.approx(sums) for sums in [(1.9, 1.3), (1.2, 0.6), (1.9, 1.3)]]


@pytest.mark.parametrize(("number", "deadlines"), list(enumerate(DATED_ANSWERS.values())))
def test_past_dates_and_names_of_budgets_are_no_deadlines(diet, number, deadlines):
    query = "select element from parliament.answer_elements where kind = 'deadline' and question_id = ?"
    assert (
        diet.value("select coverage from parliament.exchanges where question_id = ?", f"dated_{number}_1")
        == 1
    )
    assert diet.column(query, f"dated_{number}_1") == deadlines


def test_a_follow_up_is_no_repeat(diet):
    assert p3(diet, "asked_further")[0] > 0


def test_asking_seven_times_in_one_turn_draws_each_element_once(diet):
    query = "select specificity_sum from parliament.exchanges where question_id = ?"
    assert diet.value(query, "asked_at_once_1") == diet.value(query, "asked_verbatim_1") > 0
