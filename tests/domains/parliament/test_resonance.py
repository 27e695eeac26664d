"""Resonance on planted cases: a topic is a direction, and the Diet otherwise talks about anything."""

from datetime import date, timedelta

import duckdb
import numpy as np
import pyarrow as pa
import pytest

from monosashi.domains.parliament.compute.resonance import resonance_similarities
from monosashi.text.vectors.encoders import quantise, unit_rows

WINDOW = {"day_count": 10, "max_speech_count": 150, "min_speech_count": 50, "neighbour_count": 5}
RANDOM = np.random.default_rng(0)
TOPIC = RANDOM.normal(size=256)
BACKGROUND = [(day, f"m{n}", RANDOM.normal(size=256)) for day in range(-12, 13) for n in range(20)]


def on_topic(day, member):
    random = np.random.default_rng(day + 100)
    return [(day, member, TOPIC + random.normal(size=256)) for _ in range(5)]


def compared(speeches, questions):
    rows = [*questions, *speeches]
    days, members, vectors = zip(*rows, strict=True)
    table = pa.table(
        {
            "utterance_id": [f"{member}/{n}" for n, member in enumerate(members)],
            "spoken_on": [date(2025, 3, 1) + timedelta(day) for day in days],
            "member_id": members,
            "is_question": [n < len(questions) for n in range(len(rows))],
            "vector": [code.tobytes() for code in quantise(np.array(vectors))],
        }
    )
    constants = pa.table({"name": [f"resonance_{name}" for name in WINDOW], "value": list(WINDOW.values())})
    connection = duckdb.connect()
    return resonance_similarities(connection.from_arrow(table), connection.from_arrow(constants)).to_pylist()


def resonance(speeches):
    found = compared(speeches, [(0, "asker", TOPIC)])
    return found[0]["later_similarity"] - found[0]["earlier_similarity"] if found else None


@pytest.mark.parametrize(
    ("planted", "expected"),
    [
        pytest.param(on_topic(3, "other"), 0.57, id="taken up"),
        pytest.param(on_topic(-3, "other"), -0.57, id="the last word on it"),
        pytest.param(on_topic(-3, "other") + on_topic(3, "other"), 0, id="a standing topic"),
        pytest.param([], 0, id="off topic"),
        pytest.param(on_topic(3, "asker"), 0, id="repeated by the asker"),
        pytest.param(on_topic(0, "other"), 0, id="the same day"),
        pytest.param(on_topic(10, "other"), 0, id="too many speeches later"),
    ],
)
def test_only_what_others_take_up_resonates(planted, expected):
    assert resonance(BACKGROUND + planted) == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize(
    "speeches",
    [
        pytest.param([row for row in BACKGROUND if row[0] <= 2], id="too few later"),
        pytest.param([row for row in BACKGROUND if row[0] >= -2], id="too few earlier"),
        pytest.param([(day + 10 * (day > 0), *rest) for day, *rest in BACKGROUND], id="a recess follows"),
        pytest.param(
            [(d, "asker" if d > 0 else m, v) for d, m, v in BACKGROUND], id="only the asker follows"
        ),
    ],
)
def test_too_little_on_either_side_gives_null(speeches):
    assert resonance(speeches) is None


def test_the_nearest_later_speech_is_named():
    (found,) = compared(BACKGROUND + on_topic(3, "follower"), [(0, "asker", TOPIC)])
    assert found["nearest_later_id"].startswith("follower/")


def test_the_sliding_window_finds_what_a_plain_search_does(monkeypatch):
    """With 20 speeches a day, 160 are eight whole days."""
    monkeypatch.setitem(WINDOW, "max_speech_count", 160)
    days, members, vectors = map(np.array, zip(*BACKGROUND, strict=True))
    directions = unit_rows(quantise(vectors))
    found = compared([], BACKGROUND)
    assert len(found) == 20 * 19
    for row in found:
        n = int(row["question_id"].split("/")[1])
        reach = min(8, 12 - abs(days[n]))
        for column, gaps in [("earlier_similarity", days[n] - days), ("later_similarity", days - days[n])]:
            cosines = directions[(gaps > 0) & (gaps <= reach) & (members != members[n])] @ directions[n]
            assert row[column] == pytest.approx(np.sort(cosines)[-5:].mean())
