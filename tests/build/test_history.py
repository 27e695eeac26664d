"""quality.changes, over releases of the watched tables alone. tests/long/ has whole builds."""

import duckdb
import pytest
from support import published

from monosashi.build.dbt.marts import Mart
from monosashi.build.differences import CAUSES, RESULTS
from monosashi.build.examples import MARKER
from monosashi.build.history import write_history
from monosashi.build.publish import publish
from monosashi.core.paths import OutputFolder
from monosashi.core.sql import literal
from monosashi.errors import MonosashiError

TABLES = sorted({watched.table for watched in (CAUSES | RESULTS).values()})
FLIP = "update claims.cases set is_gold = not is_gold where case_id = 'case-001'"
EDIT = "update quality.files set sha256 = md5(sha256) where path = {}"
FLIPS = """
    select release_number, old_value, new_value from quality.changes where column_name = 'is_gold' order by 1
"""


class Publisher:
    """Starts from a first release of the examples' tables."""

    def __init__(self, examples_out, out):
        self.out, self.work = OutputFolder(out), duckdb.connect()
        for table in TABLES:
            schema, name = table.split(".")
            self.work.execute(f"create schema if not exists {schema}")
            self.work.read_parquet(str(examples_out / "parquet" / schema / f"{name}.parquet")).to_table(table)
        self.first = self()

    def __call__(self, *statements):
        for statement in statements:
            self.work.execute(statement)
        marts = [Mart(*table.split("."), "", {}) for table in TABLES]
        publish(self.work, self.out, [*marts, write_history(self.work, self.out)])
        return published(self.out.root)


@pytest.fixture
def release(examples_out, tmp_path):
    return Publisher(examples_out, tmp_path)


def test_a_flip_is_kept_with_its_cause_and_nothing_else_is(release):
    assert release.first.rows("from quality.changes") == []
    other_domains = (
        EDIT.format("(select min(path) from quality.files where domain = 'debate')"),
        "update quality.parameters set value = '5' where name = 'parliament_parameters.min_seats'",
    )
    release(FLIP, EDIT.format(literal("claims/tagged.json")), *other_domains)
    release("update parliament.member_scores set p1 = p1 + 1e-12")
    assert release().rows("select * exclude (published_at) from quality.changes") == [
        (
            *(2, "claims.cases", "case-001", "is_gold", "changed", "true", "false"),
            *("data", "changed claims/tagged.json", '{"case_id": "case-001"}'),
        )
    ]


def test_a_parameter_and_the_code_are_named_as_causes(release):
    now = release(
        "update quality.parameters set value = '5' where name = 'parliament_parameters.min_seats'",
        "update quality.release set package_version = '9.0'",
        "update parliament.member_scores set p6 = null",
    )
    ((cause, detail, new_value),) = now.rows(
        "select distinct cause, cause_detail, new_value from quality.changes"
    )
    assert (cause, new_value) == ("parameters, code", None)
    assert detail.startswith("parliament_parameters.min_seats 1 → 5; package_version ")
    joined = "quality.changes join parliament.member_scores on member_id = (key_values ->> 'member_id')"
    assert "見本花子" in now.column(f"select member_name from {joined}")


def test_another_data_folder_is_no_cause_for_the_files_that_were_there(release):
    now = release(
        "update quality.files set path = 'data/' || path",
        "update quality.files set path = 'data/claims/new.json' where path = 'data/claims/tagged.json'",
        "update quality.parameters set value = '5' where name = 'parliament_parameters.min_seats'",
        "update parliament.member_scores set p6 = null",
        FLIP,
    )
    assert now.rows("select distinct cause, cause_detail from quality.changes order by all") == [
        ("data", "renamed data/claims/new.json"),
        ("parameters", "parliament_parameters.min_seats 1 → 5"),
    ]


def test_a_column_that_an_upgrade_adds_has_not_changed(release):
    release("alter table claims.cases rename is_gold_strict to other")
    before = published(release.out.root).value("select count(*) from quality.changes")
    now = release("alter table claims.cases rename other to is_gold_strict")
    assert now.value("select count(*) from quality.changes") == before


@pytest.mark.parametrize("harm", ["history edited", "table edited", "both copies edited", "links lost"])
def test_it_outlives_harm_to_the_current_release(release, harm):
    release(FLIP).connection.close()
    release().connection.close()
    current = release.out.current
    if harm == "links lost":
        current.unlink()
    else:
        name = "claims/cases" if harm == "table edited" else "quality/changes"
        (current / f"parquet/{name}.parquet").write_text("damaged")
    if harm == "both copies edited":
        (current / "monosashi.duckdb").write_text("damaged")
    assert release(FLIP).rows(FLIPS) == [(2, "true", "false"), (4, "false", "true")]


def test_a_history_that_cannot_be_read_stops_the_release(release):
    release(FLIP)
    for file in release.out.releases.rglob("*"):
        if file.name in ("changes.parquet", "monosashi.duckdb"):
            file.unlink()
            file.write_text("damaged")
    with pytest.raises(MonosashiError, match="cannot be carried on"):
        release()


def test_a_release_that_a_killed_build_never_showed_is_no_part_of_it(release):
    release(FLIP)
    release.out.current.unlink()
    release.out.current.symlink_to("releases/000001")
    assert release().rows(FLIPS) == [(3, "true", "false")]


def test_other_data_does_not_inherit_the_examples_history_but_a_copy_of_them_does(release):
    (release.out.current / MARKER).touch()
    assert release(FLIP).rows(FLIPS) == [(2, "true", "false")]
    (release.out.current / MARKER).touch()
    assert release("delete from claims.cases", EDIT.format("path")).rows("from quality.changes") == []
