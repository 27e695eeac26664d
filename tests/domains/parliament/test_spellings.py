"""How a figure or a sentence is spelled changes no role, request or score."""

import duckdb
import pytest
from support.spelling_cases import AMOUNTS, ELEMENTS, OLD_AND_MODERN

from monosashi.core.paths import PROJECT


@pytest.mark.parametrize(("number", "amount"), list(enumerate(AMOUNTS)))
def test_an_amount_is_one_fact_and_one_element(diet, number, amount):
    (key, score), words, answer = AMOUNTS[amount], "".join(amount.split()), f"amount_{number}_2"
    assert diet.rows("select fact, fact_key from parliament.facts where utterance_id = ?", answer) == [
        (words, key)
    ]
    query = (
        "select element, score from parliament.answer_elements where answer_id = ? and kind != 'commitment'"
    )
    assert diet.rows(query, answer) == [(words, pytest.approx(score))]


@pytest.mark.parametrize(("number", "elements"), list(enumerate(ELEMENTS.values())))
def test_each_stretch_is_one_element(diet, number, elements):
    query = "select element from parliament.answer_elements where answer_id = ? and kind != 'commitment'"
    assert diet.column(f"{query} order by start_offset", f"elements_{number}_2") == elements


def test_a_deadline_within_a_range_is_approximate(diet):
    query = "select specificity from parliament.answer_elements where element = '二、三年以内'"
    assert diet.value(query) == pytest.approx(0.6 * 0.8)


def test_the_questions_figure_in_another_spelling_earns_nothing(diet):
    query = "select specificity_sum from parliament.exchanges where question_id = 'asked_figure_1'"
    assert diet.value(query) == 0


def test_an_elements_offsets_hold_its_words(diet):
    query = """select distinct text[start_offset + 1:end_offset] = element
        from parliament.answer_elements join parliament.utterances on answer_id = utterance_id"""
    assert diet.column(query) == [True]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (
            "select role from parliament.utterances where meeting_id = ? order by speech_order",
            ["chair", *["questioner", "responder"] * 4],
        ),
        (
            "select request_count from parliament.exchanges where starts_with(question_id, ?)",
            [1, 1, 1, 1],
        ),
        (
            "select refusal is not null from parliament.answers where starts_with(answer_id, ?) order by answer_id",
            [True, False, False, False],
        ),
        (
            "select is_credited from parliament.exchanges where starts_with(question_id, ?) order by question_id",
            [True, True, True, False],
        ),
        (
            """select score from parliament.answer_elements where starts_with(answer_id, ?) and is_counted
            and kind != 'commitment' order by answer_id, start_offset""",
            pytest.approx([0.3, 0.48]),
        ),
    ],
)
def test_old_spelling_is_read_as_the_modern_one(diet, query, expected):
    assert diet.column(query, "spelled_old") == diet.column(query, "spelled_new") == expected


def test_a_chair_closes_the_sitting_in_old_spelling(diet):
    assert diet.column("select 1 from parliament.exchanges where starts_with(question_id, 'closed_in')") == []


def test_the_check_on_overlaps_finds_one():
    check = (PROJECT / "tests/dbt/answer_elements_never_overlap.sql").read_text(encoding="utf-8")
    elements = """(values ('a', '来年度', 0, 3), ('a', '年度内', 1, 4), ('a', '五円', 4, 6), ('b', '五円', 0, 2))
        as elements (answer_id, element, start_offset, end_offset)"""
    found = duckdb.sql(check.replace("{{ ref('answer_elements') }}", elements)).fetchall()
    assert found == [("a", "年度内")]


def test_old_spelling_is_published_as_printed(diet):
    query = "select text from parliament.utterances where meeting_id = 'spelled_old' order by speech_order"
    assert diet.column(query)[:-1] == [old for _, old, _ in OLD_AND_MODERN]
