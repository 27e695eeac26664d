"""The judge as a function: what it may depend on."""

import pytest

from monosashi.domains.parliament.compute.judge import verdicts
from monosashi.domains.parliament.compute.judge.weights import WEIGHTS_FILE

INPUTS = ("request_sentences", "answer_sentences", "candidate_elements", "due_dates")


def judged(diet, condition="true"):
    work = diet.connection.cursor()
    tables = (work.table(f"intermediate.int_parliament__{name}").filter(condition) for name in INPUTS)
    return {(row["question_id"], row["passage"]): row for row in verdicts.judge(*tables).to_pylist()}


@pytest.mark.parametrize(
    "question_id", ["o_plenary_1", "o_two_responders_1", "o_agrees_1", "question-shugiin-219-021"]
)
def test_an_exchange_is_judged_alike_alone_and_among_others(diet, question_id):
    alone = judged(diet, f"question_id = '{question_id}'")
    assert alone
    assert alone == {key: row for key, row in judged(diet).items() if key[0] == question_id}


def test_the_size_of_a_batch_changes_nothing(diet, monkeypatch):
    whole = judged(diet)
    monkeypatch.setattr(verdicts, "_BATCH_SENTENCES", 40)
    assert judged(diet) == whole


def test_nothing_to_judge_gives_no_rows(diet):
    assert judged(diet, "false") == {}


def test_the_weights_are_small():
    assert WEIGHTS_FILE.stat().st_size < 3_000_000
