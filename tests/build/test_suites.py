"""Every expectation passes on the examples, and fails once its table is broken.

tests/broken_tables/*.yml gives, per suite, SQL statements that each break the table in some way.
"""

import shutil

import duckdb
import pytest
import yaml

from monosashi.build.checks.expectations import run_suite
from monosashi.build.checks.suites import suites
from monosashi.core.paths import PROJECT, OutputFolder

SUITES = [*suites("input"), *suites("output")]
BREAKAGES = {
    table: statements
    for path in (PROJECT / "tests/broken_tables").glob("*.yml")
    for table, statements in yaml.safe_load(path.read_text(encoding="utf-8")).items()
}


@pytest.fixture(scope="module")
def work(examples_out, tmp_path_factory):
    copy = shutil.copy(OutputFolder(examples_out).work_database, tmp_path_factory.mktemp("work"))
    with duckdb.connect(copy) as connection:
        yield connection


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: suite.table)
def test_every_expectation_can_fail(work, suite):
    sound = run_suite(work, suite).checks
    assert [check for check in sound if check.status != "passed"] == []
    never_failed = dict(enumerate(sound))
    for statement in BREAKAGES[suite.table]:
        work.begin()
        try:
            work.execute(statement)
            for number, check in enumerate(run_suite(work, suite).checks):
                if check.status != "passed" and "crashed" not in check.detail:
                    never_failed.pop(number, None)
        finally:
            work.rollback()
    assert [check.title for check in never_failed.values()] == []
