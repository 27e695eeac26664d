import csv
import runpy

import pytest
from monosashi.domains.feedback.comment_table import comment_groups
from monosashi.domains.feedback.grouping import regroup
from monosashi.ingest.seeds import seeds
from monosashi.paths import PROJECT
from monosashi.settings import DEFAULT_MODEL

with (PROJECT / "benchmarks" / "labelled_comments.csv").open(encoding="utf-8") as stream:
    HELD_OUT = [row["comment"] for row in csv.DictReader(stream) if row["half"] == "held_out"]
POINTS = [(key, row["cues"], row["examples"]) for key, row in seeds()["feedback_points"].rows.items()]
PARAMETERS = {name: row["value"] for name, row in seeds()["feedback_parameters"].rows.items()}


def test_pairwise_f1_on_comments_that_the_catalogue_does_not_hold():
    assert not {text for _, _, examples in POINTS for text in examples.split(" | ")}.intersection(HELD_OUT)
    measure = runpy.run_path(str(PROJECT / "benchmarks" / "comment_grouping.py"))["measure"]
    assert measure()["as shipped"]["f1"] >= 0.75


def test_later_comments_move_no_earlier_one():
    comments = [(str(number), text) for number, text in enumerate([*HELD_OUT[:30], "？？", "a\n\n。"])]
    early, late = (
        comment_groups(part, POINTS, [], PARAMETERS, DEFAULT_MODEL) for part in (comments[:15], comments)
    )
    assert late.slice(0, 15).equals(early)


def test_no_model_is_loaded_without_comments():
    assert comment_groups([], POINTS, [], PARAMETERS, "/no/such/model").num_rows == 0


@pytest.mark.parametrize(
    ("corrections", "expected"),
    [
        ([("merge", "c", "a")], "xxxxz"),
        ([("merge", "c", "a"), ("merge", "c", "e")], "zzzzz"),
        ([("move", "b", "c")], "xyyyz"),
        ([("move", "b", "n"), ("move", "d", "b")], "xnynz"),
        ([("move", "b", "d"), ("move", "d", "b")], ["x", "#b", "y", "#b", "z"]),
        ([("move", "unknown", "a")], "xxyyz"),
    ],
)
def test_a_user_s_corrections(corrections, expected):
    assert list(regroup(dict(zip("abcde", "xxyyz", strict=True)), corrections).values()) == list(expected)
