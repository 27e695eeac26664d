import sys
from datetime import date, timedelta

import duckdb
import numpy as np
import pyarrow as pa
import pytest

from monosashi.domains.parliament.compute import precedents
from monosashi.text.similarity import neighbour_index, neighbours
from monosashi.text.vectors.encoders import quantise, unit_rows


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(neighbours, "_QUERY_BLOCK", 7)
    monkeypatch.setattr(neighbours, "_HISTORY_BLOCK", 32)
    monkeypatch.setattr(precedents, "_QUESTIONS_PER_PASS", 50)
    monkeypatch.setattr(precedents, "_HISTORY_PIECE", 1500)
    monkeypatch.setattr(precedents, "_BATCH_ROWS", 700)
    monkeypatch.setattr(neighbour_index, "_STEP", 256)
    monkeypatch.setattr(neighbour_index, "_CELL_ROWS", 50)


def speeches(size, dimensions=32):
    """On 20 subjects, 30 a day; every 25th is a question."""
    random = np.random.default_rng(0)
    subjects = random.normal(size=(20, dimensions))[random.integers(20, size=size)]
    return [
        {
            "utterance_id": f"u{number:05}",
            "spoken_on": date(2020, 1, 1) + timedelta(number // 30),
            "is_answered": number % 25 == 0,
            "vector": vector.tobytes(),
        }
        for number, vector in enumerate(quantise(subjects + random.normal(size=subjects.shape)))
    ]


def search(rows, limit=10**9, count=5, last_found=None):
    connection = duckdb.connect()
    values = f"('neighbour_count', {count}), ('exact_search_limit', {limit})"
    history = connection.from_arrow(pa.Table.from_pylist(rows[::-1])).select("*, 1 as passage_number")
    found = precedents.nearest_precedents(
        history.filter("is_answered").select("*, utterance_id as question_id, 1 as request_number"),
        history,
        connection.sql(f"from (values {values}) as parameters (name, value)"),
        None if last_found is None else connection.from_arrow(last_found),
    )
    return found.read_all().sort_by([("question_id", "ascending"), ("rank", "ascending")])


def cosines_of(rows):
    directions = unit_rows(np.array([np.frombuffer(row["vector"], np.int8) for row in rows]))
    return directions @ directions.T


@pytest.mark.parametrize(("dimensions", "count"), [(8, 1), (8, 5), (8, 40), (1100, 5)])
def test_neighbours_in_blocks_equal_a_plain_search(small_blocks, dimensions, count):
    random = np.random.default_rng(0)
    history = quantise(random.normal(size=(40, dimensions)))[random.integers(40, size=100)]  # with ties
    visible = np.array([0, 1, 3, *random.integers(101, size=27)])
    queries = quantise(random.normal(size=(30, dimensions)))
    cosines = (unit_rows(queries) @ unit_rows(history).T).round(12)
    found = neighbours.nearest_earlier(queries, history, visible, count)
    for (rows, values), row, limit in zip(found, cosines, visible, strict=True):
        expected = np.argsort(-row[:limit], kind="stable")[:count]
        assert rows.tolist() == expected.tolist()
        assert values == pytest.approx(row[expected], abs=1e-9)


def test_precedents_are_the_nearest_from_before_that_day(small_blocks):
    rows = speeches(2000)
    cosines = cosines_of(rows)
    expected = [
        (f"u{question:05}", f"u{precedent:05}", question // 30 * 30)
        for question in range(0, 2000, 25)
        for precedent in np.argsort(-cosines[question, : question // 30 * 30])[:5]
    ]
    found = search(rows).select(["question_id", "precedent_id", "history_count"])
    assert [tuple(row.values()) for row in found.to_pylist()] == expected


@pytest.mark.parametrize("dimensions", [32, 33])
def test_the_index_finds_real_earlier_neighbours_and_misses_little(small_blocks, dimensions):
    rows = speeches(3100, dimensions)
    for number in range(0, 3075, 25):  # the nearest of all is from the question's own day, or the next
        rows[number + 1]["vector"] = rows[number + 24]["vector"] = rows[number]["vector"]
    cosines, exact, indexed = cosines_of(rows), search(rows), search(rows, limit=600)
    assert indexed.equals(search(rows, limit=600))
    for row in indexed.to_pylist():
        question, precedent = int(row["question_id"][1:]), int(row["precedent_id"][1:])
        assert rows[precedent]["spoken_on"] < rows[question]["spoken_on"]
        assert row["similarity"] == pytest.approx(cosines[question, precedent], abs=1e-9)
        assert row["search"] == ("exact" if row["history_count"] <= 600 else "faiss")
    assert len(indexed.group_by(["question_id", "precedent_id"]).aggregate([])) == len(exact)
    errors = exact["similarity"].to_numpy() - indexed["similarity"].to_numpy()
    assert errors.min() >= 0 and errors.mean() < 0.01
    assert "faiss" not in sys.modules, "beside torch, it can crash on macOS"


def test_a_new_day_searches_only_for_its_own_questions(monkeypatch):
    rows = speeches(330)
    before, fresh, searched = search(rows[:300]), search(rows), []
    scan = neighbours.Search.scan
    monkeypatch.setattr(
        neighbours.Search,
        "scan",
        lambda self, *piece: (searched.append(len(self.queries)), scan(self, *piece)),
    )
    assert search(rows, last_found=before).equals(fresh)
    assert searched == [2]


def test_a_few_new_questions_are_searched_without_an_index(small_blocks):
    rows = speeches(930)
    crossing = search(rows, limit=600, last_found=search(rows[:600], limit=600))
    assert crossing.equals(search(rows, limit=600))
    before = search(rows[:900], limit=600)
    after = search(rows, limit=600, last_found=before)
    assert after[: len(before)].equals(before) and before["search"][-1].as_py() == "faiss"
    added, exact = (found[len(before) :].drop_columns("fingerprint") for found in (after, search(rows)))
    assert len(added) == 10 and added.equals(exact)
    assert search(rows, limit=600, last_found=after).equals(after)


@pytest.mark.parametrize("change", ["back-dated", "corrected", "deleted", "unanswered", "reworded", "count"])
def test_what_is_kept_from_the_last_build_equals_a_fresh_search(change):
    rows = speeches(330)
    before, count = search(rows), 6 if change == "count" else 5
    match change:
        case "back-dated":
            rows.append(rows[200] | {"utterance_id": "late", "spoken_on": rows[0]["spoken_on"]})
        case "corrected":
            rows[3]["vector"] = rows[200]["vector"]
        case "deleted":
            del rows[3]
        case "unanswered":
            rows[200]["is_answered"] = False
        case "reworded":
            rows[325]["vector"] = rows[3]["vector"]
    fresh = search(rows, count=count)
    assert not fresh.drop_columns("fingerprint").equals(before.drop_columns("fingerprint"))
    assert search(rows, count=count, last_found=before).equals(fresh)


def test_a_first_day_has_no_precedents():
    assert search(speeches(30)).num_rows == 0
