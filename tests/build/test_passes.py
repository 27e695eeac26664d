"""A suite's pass is kept only for the same suite on the same values."""

import duckdb
import pytest
import yaml

from monosashi.build.checks import expectations
from monosashi.build.checks.passes import Passes
from monosashi.build.checks.suites import suites

IN_RANGE = {"type": "expect_column_values_to_be_between", "kwargs": {"column": "score", "max_value": 5}}
RISING = {"type": "expect_column_values_to_be_increasing", "kwargs": {"column": "score"}}
FILLED = {"type": "expect_column_values_to_not_be_null", "kwargs": {"column": "note"}}


@pytest.fixture
def work():
    return duckdb.connect().execute("""
        create schema landing; create schema desk;
        create table desk.marks as from (values (1, 2, 'a', 0), (2, 4, 'b', 0)) as t (id, score, note, other)
    """)


@pytest.fixture
def check(work, tmp_path, monkeypatch):
    """Gives the checks' statuses, and whether Great Expectations ran."""
    runs, run_checkpoint = [], expectations.run_checkpoint
    monkeypatch.setattr(
        expectations, "run_checkpoint", lambda *given: runs.append(1) or run_checkpoint(*given)
    )
    (tmp_path / "output").mkdir()

    def check(declared=(IN_RANGE, RISING, FILLED)):
        (tmp_path / "output/desk.marks.yml").write_text(yaml.safe_dump({"expectations": list(declared)}))
        runs.clear()
        with Passes(work) as passes:
            found = expectations.run_suite(work, suites("output", [tmp_path])[-1], passes)
        return [each.status for each in found.checks], bool(runs)

    return check


def test_a_change_that_the_suite_does_not_read_costs_no_run(work, check):
    assert check() == (["passed"] * 3, True)
    work.execute("update desk.marks set other = 1, note = 'reworded'")
    assert check() == (["passed"] * 3, False)


@pytest.mark.parametrize(
    ("change", "failing"), [("score = score * 2", 0), ("id = -id", 1), ("note = nullif(note, 'a')", 2)]
)
def test_a_change_of_value_or_order_is_found_and_a_failure_is_never_kept(work, check, change, failing):
    check()
    work.execute(f"update desk.marks set {change}")
    statuses = ["failed" if number == failing else "passed" for number in range(3)]
    assert check() == check() == (statuses, True)


def test_an_edited_suite_runs_again(check):
    check()
    assert check([IN_RANGE | {"kwargs": {"column": "score", "max_value": 3}}]) == (["failed"], True)
