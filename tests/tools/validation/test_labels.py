"""`monosashi validate --labels`, on the invented minutes of support/diet_cases.py and on the examples."""

import json

import pytest
from support import run_cli

from monosashi.errors import DataError, UsageError
from monosashi.tools.validation.label_files import read_labels
from monosashi.tools.validation.measurement import Skipped
from monosashi.tools.validation.outcomes import measure_outcomes
from monosashi.tools.validation.run import measure_labels
from monosashi.tools.validation.turns import Judged, f1, macro_f1, measure_turns

HEADER = "item_id,task,label,labelled_by,weight\n"


@pytest.fixture
def label_file(tmp_path):
    def write(*rows, name="labels.csv"):
        (tmp_path / name).write_text(HEADER + "\n".join(rows), encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def measured(diet, label_file):
    return lambda *rows: measure_turns(diet.connection, read_labels([label_file(*rows)]))


def test_f1_by_hand():
    items = [Judged("a", "a", 1), Judged("a", "b", 2), Judged("b", "b", 3)]
    assert (f1(items, "a"), f1(items, "b"), macro_f1(items)) == (2 / 4, 6 / 8, 5 / 8)


def test_pairing_counts_weights_errors_and_missing_ids(measured):
    pairing, refusal, _ = measured(
        "floor_7,question,None,me,",
        "floor_8,question,floor_7,me,2",
        "no_request_2,question,no_request_1,me,",
        "elsewhere_1,question,none,me,",
    )
    # The baseline misses the sponsor, who has no position, and pairs the answer that nobody asked for.
    assert (pairing.value, pairing.baseline, pairing.item_count, pairing.is_met) == (3 / 4, 2 / 4, 3, False)
    assert pairing.note.startswith("1 of 4 ids are not in the warehouse, such as elsewhere_1; 1 wrong")
    assert refusal == Skipped("Refusal against real answer, F1", "no label has the task refusal")


def test_refusals(measured):
    _, refusal, _ = measured(
        "refused_2,refusal,refusal,me,", "not_refused_2,refusal,answer,me,", "plain_2,refusal,answer,me,"
    )
    assert (refusal.value, refusal.baseline, refusal.is_met) == (1, 2 / 3, True)


def test_outcomes_are_measured_by_venue_with_weights(diet, label_file):
    file = label_file(
        "o_counts_1,outcome,answered,me,",
        "o_declines_1/1,outcome,refused,me,",
        "o_puts_off_1,outcome,refused,me,3",
        "o_plenary_1/1,outcome,answered,me,",
        "o_plenary_1/2,outcome,deferred,me,",
        "o_funds_1,commitment,yes,me,",
        "o_freezes_1,commitment,no,me,2",
        "o_label_met_1,commitment,yes,me,",
        "o_lists_1,counted,o_lists_2/13,me,",
    )
    found = {each.measure: each for each in measure_outcomes(diet.connection.cursor(), read_labels([file]))}
    assert found["Met or unmet by met_probability, AUC (committee)"].value == 1
    assert found["Met or unmet by A_rate, AUC (committee)"].value == 1
    assert found["Outcome, Cohen's kappa (plenary)"].item_count == 2
    # Every refusal found is one, but they are a quarter of all.
    refused = found["Refused, precision (committee)"]
    assert (refused.value, refused.is_met, refused.note[:11]) == (1, False, "recall 0.25")
    # The exchange whose outcome the build had a label for is left out.
    commitment = found["Holds a commitment, F1 (committee)"]
    assert (commitment.value, commitment.item_count) == (2 / 4, 2)
    counted = found["Counted elements that are right (committee)"]
    assert (counted.value, counted.baseline) == (1 / 4, 1 / 5)


def test_labels_that_the_build_loaded_do_not_flatter(diet, label_file):
    file = label_file(
        "labelled_question_2,question,labelled_question_1,me,",
        "plain_1,context_class,urgent,me,",
        "labelled_question_1,role,questioner,me,",
    )
    pairing, _, classes, *_, roles = measure_labels(diet.connection.cursor(), read_labels([file]))
    assert pairing.reason == "1 left out, as the build had role labels for their meetings"
    assert (classes.value, classes.baseline) == (0, 1)
    assert roles.reason.startswith("1 labels; the tasks measured are")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["a,refusal,maybe,me,"], "line 2: label = 'maybe': should be one of refusal, answer"),
        (["a,refusal,answer,me,0"], "line 2: weight"),
        (["a,refusal,answer,me,", "a,refusal,refusal,me,"], "line 3: the refusal of a has another label"),
    ],
)
def test_bad_labels_are_named(label_file, rows, message):
    with pytest.raises(DataError, match=message):
        read_labels([label_file(*rows)])


def test_a_missing_file_is_wrong_usage(tmp_path):
    with pytest.raises(UsageError, match="is not a file"):
        read_labels([tmp_path / "none.csv"])


def test_the_command_takes_several_files(examples_out, label_file):
    first = label_file("EX901B_008,question,none,me,", name="a.csv")
    second = label_file("nowhere,refusal,answer,me,", name="b.csv")
    result = run_cli("validate", "--labels", first, second, "--out", examples_out, "--format", "json")
    rows = {row["measure"]: row for row in json.loads(result.stdout)}
    assert rows["Question-answer pairing, accuracy"]["result"] == "met"
    assert rows["Refusal against real answer, F1"]["note"].startswith("1 of 1 ids are not in the warehouse")
