"""The measures of answer matching and of vectors."""

import json

import numpy as np
import pytest

from monosashi.core.settings import DEFAULT_MODEL
from monosashi.errors import DataError, UsageError
from monosashi.tools.validation import answers
from monosashi.tools.validation.measurement import Skipped
from monosashi.tools.validation.similarity import measure_similarity


def test_a_tie_is_a_miss():
    assert answers.first_count(np.array([[0.5, 0.1, 0.2], [0, 0, 0], [0.1, 0.4, 0.3]])) == 1


def test_the_measure_takes_an_answer_in_its_own_words(diet):
    work = diet.connection.cursor()
    cosine = answers.measure_built_answers(work, 214)
    assert (cosine.item_count, cosine.value) == (3, pytest.approx(2 / 3))
    ((cosines, _),) = answers._meeting_scores(work)
    published = diet.column(
        "select similarity from parliament.exchanges where session = 214 order by question_id"
    )
    # The build lends the first two, which are short direct replies, the words of their requests.
    assert (cosines.diagonal()[:2] < published[:2]).all()
    assert cosines[2, 2] == pytest.approx(published[2])


def test_without_a_meeting_or_a_build_it_is_skipped(diet, tmp_path):
    results = [
        answers.measure_built_answers(diet.connection.cursor(), 9999),
        answers.measure_answers(tmp_path, None),
    ]
    assert [type(result) for result in results] == [Skipped] * 2


def pairs_file(tmp_path, *pairs):
    rows = [dict(zip(("sentence1", "sentence2", "label"), pair, strict=False)) for pair in pairs]
    (tmp_path / "pairs.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return tmp_path / "pairs.jsonl"


def test_every_second_pair_is_scored_apart(tmp_path):
    same, near, far = (
        ("物価が上がる。", other) for other in ("物価が上がる。", "物価が高い。", "漁港を直す。")
    )
    file = pairs_file(tmp_path, (*same, 0), (*same, 5), (*near, 3), (*near, 3), (*far, 5), (*far, 0))
    whole, half = measure_similarity(file, DEFAULT_MODEL)
    assert (whole.item_count, whole.value) == (6, pytest.approx(0))
    assert (half.item_count, half.value, half.baseline) == (3, pytest.approx(1), pytest.approx(1))


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        ([("甲", "乙", 1), ("甲", "乙")], "line 2: should be"),
        ([("甲", "乙", 1)] * 4, "too few different ratings"),
    ],
    ids=["no_label", "one_rating"],
)
def test_a_bad_file_of_pairs_is_named(tmp_path, pairs, message):
    with pytest.raises(DataError, match=message):
        measure_similarity(pairs_file(tmp_path, *pairs), DEFAULT_MODEL)
    with pytest.raises(UsageError, match="is not a file"):
        measure_similarity(tmp_path / "absent", DEFAULT_MODEL)
