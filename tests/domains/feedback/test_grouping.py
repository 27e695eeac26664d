import csv
import runpy

import duckdb
import pytest

from monosashi.core.paths import PROJECT
from monosashi.core.settings import DEFAULT_MODEL
from monosashi.domains.feedback.compute.comment_table import comment_groups
from monosashi.domains.feedback.compute.comment_vectors import CommentVectors
from monosashi.domains.feedback.compute.grouping import regroup
from monosashi.ingest.seeds import seeds

with (PROJECT / "benchmarks" / "labelled_comments.csv").open(encoding="utf-8") as stream:
    ROWS = list(csv.DictReader(stream))
HELD_OUT, TUNING = (
    [row["comment"] for row in ROWS if row["half"] == half] for half in ("held_out", "tuning")
)
POINTS = [(key, row["cues"], row["examples"]) for key, row in seeds()["feedback_points"].rows.items()]
PARAMETERS = {name: row["value"] for name, row in seeds()["feedback_parameters"].rows.items()}


def grouped(comments, points=POINTS):
    """As in a first build, which finds the catalogue's vectors in the user's cache folder."""
    return comment_groups(comments, points, [], PARAMETERS, DEFAULT_MODEL, CommentVectors(duckdb.connect()))


def groups(*texts, points=POINTS):
    comments = [(str(number), text) for number, text in enumerate(texts)]
    return grouped(comments, points)["group_key"].to_pylist()


def test_pairwise_f1_on_comments_that_the_catalogue_does_not_hold():
    measure = runpy.run_path(str(PROJECT / "benchmarks" / "comment_grouping.py"))["measure"]
    assert measure()["as shipped"]["f1"] >= 0.75


def test_a_point_outside_the_catalogue_is_one_group_in_both_languages():
    assert groups(
        "加盟店との関係が悪化している",
        "Rents on their stores are rising",
        "加盟店の離反が心配",
        "家賃の負担が重すぎる",
    ) == ["#0", "#1", "#0", "#1"]


def test_a_user_s_point_needs_only_one_example():
    points = [*POINTS, ("mascot", None, "マスコットの人気が落ちている")]
    assert groups("マスコットに人気がない", points=points) == ["mascot"]


def test_bare_doubt_is_neither_style_nor_a_known_point():
    assert all(group.startswith("#") for group in groups("どうも納得がいかない", "よくわからない", "妥当"))


def test_later_comments_move_no_earlier_one():
    comments = [
        (str(number), text) for number, text in enumerate([*TUNING[-30:], *TUNING[:10], "？？", "a\n\n。"])
    ]
    early, late = grouped(comments[:15]), grouped(comments)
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
