"""Suites that a team writes: what they can say, and that no mistake in them passes."""

import duckdb
import pytest
from support import write_files

from monosashi.build.checks import suites
from monosashi.build.checks.checkpoints import data_context
from monosashi.build.checks.expectations import run_expectations
from monosashi.errors import UsageError

pytestmark = pytest.mark.filterwarnings("ignore:.*is deprecated as of GX Core")
FILE = "output/team.scores.yml"
POSITIVE = "{type: expect_column_values_to_be_between, kwargs: {column: points, min_value: 0}}"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the files' suites on a view. Our own suites are left out, as their tables are not there."""
    monkeypatch.setattr(suites, "EXPECTATIONS", tmp_path / "ours")
    work = duckdb.connect()
    work.execute("""
        create schema raw; create schema team;
        create table raw.files as select 'claims' as reader, 1 as records_accepted;
        create view team.scores as from (values
            (2, 'c', 'east', -3, date '2025-03-01', null),
            (1, 'b', 'west', -2, date '2025-02-01', true),
            (1, 'a', 'east', 1, date '2025-01-01', false),
            (2, 'd', null, null, null, true)
        ) as t (round, team_id, region, points, held_on, is_final)
    """)

    def run(files, stage="output"):
        return run_expectations(work, stage, [write_files(tmp_path / "expectations", files)])

    return run


def test_a_suite_needs_only_expectations_and_may_guard_a_view(run):
    findings = run({FILE: f"expectations: [{POSITIVE}]", "README.md": "Ours.", "output/.keep": ""})
    (check,) = findings.checks
    assert (check.suite, check.status, check.unexpected_count) == ("team.scores", "failed", 2)
    assert check.detail == "Found: -2 at 1 b; -3 at 2 c."
    (validation,) = findings.validations
    assert validation["meta"]["checkpoint_id"] and validation["meta"]["validation_id"]


def test_conditions_dates_and_the_layout(run):
    findings = run(
        {
            FILE: """
identify_by: [team_id]
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: points, min_value: 0, row_condition: 'region == "east"'}
  - type: expect_column_values_to_be_between
    kwargs: {column: points, min_value: 0, row_condition: is_final == True}
    severity: warning
  - type: expect_column_values_to_not_be_null
    kwargs: {column: region, row_condition: 'col("round") == 2', condition_parser: great_expectations}
  - type: expect_column_values_to_be_between
    kwargs: {column: held_on, max_value: 2025-02-01}
  - type: expect_table_row_count_to_equal
    kwargs: {value: 1, row_condition: 'held_on > "2025-01-15"'}
  - type: expect_table_columns_to_match_ordered_list
    kwargs: {column_list: [round, team_id, region, points, held_on, is_final]}
"""
        }
    )
    assert [(check.status, check.detail) for check in findings.checks] == [
        ("failed", "Found: -3 at c."),
        ("warned", "Found: -2 at b."),
        ("failed", "Found: no value at d."),
        ("failed", "Found: 2025-03-01 at c."),
        ("failed", "Found: 2."),
        ("passed", None),
    ]


def test_dates_are_found_in_a_set(run):
    barred = "{column: held_on, value_set: [2025-01-01, '2025-02-01']}"
    (check,) = run(
        {FILE: f"expectations: [{{type: expect_column_values_to_not_be_in_set, kwargs: {barred}}}]"}
    ).checks
    assert check.detail == "Found: 2025-01-01 at 1 a; 2025-02-01 at 1 b."


def test_a_suite_is_skipped_without_the_input_that_it_needs(run):
    (check,) = run({FILE: f"needs: [debate]\nexpectations: [{POSITIVE}]"}).checks
    assert (check.status, check.detail) == ("skipped", "no records in debate")


def changed(old, new, above=""):
    return f"{above}expectations: [{POSITIVE.replace(old, new)}]"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (FILE, "expectations:\n  - type: [", "not valid YAML"),
        (FILE, "", "expectations: Field required"),
        (FILE, "expectations: []", "at least 1 item"),
        (FILE, f"- {POSITIVE}", "should hold keys"),
        (FILE, "# 点\n".encode("shift_jis"), "save it as UTF-8"),
        (FILE, changed("", "", f"expectations: [{POSITIVE}]\n"), "line 2: .*expectations stands twice"),
        (FILE, changed("", "", "identifyby: [team_id]\n"), "identifyby: unknown key"),
        (FILE, changed("", "", "identify_by: [team]\n"), "no column team; did you mean team_id"),
        (FILE, changed("", "", "needs: [claim]\n"), "no input folder claim"),
        (FILE, changed("}}", "}, severity: warn}"), "expectations 1 severity"),
        (FILE, changed("}}", ", severity: warning}}"), "severity does not belong"),
        (FILE, changed("between", "betwen"), "did you mean expect_column_values_to_be_between"),
        (FILE, changed("}}", ", maxvalue: 1}}"), "expectation 1, .*maxvalue: unknown key"),
        (FILE, changed(", min_value: 0", ""), "min_value and max_value"),
        (FILE, changed("column:", "column_list: 3, column:"), "column_list: unknown key"),
        (FILE, changed("points", "point"), "no column point; did you mean points"),
        (FILE, changed("points", "point", "needs: [debate]\n"), "no column point"),
        ("output/team.score.yml", changed("", ""), "no table team.score; did you mean team.scores"),
        ("output/team.scores.yaml", changed("", ""), "named <schema>.<table>.yml"),
        ("output/scores.yml", changed("", ""), "named <schema>.<table>.yml"),
        ("team.scores.yml", changed("", ""), "holds input/, output/"),
        ("outputs/team.scores.yml", changed("", ""), "holds input/, output/"),
    ],
)
def test_a_mistake_is_an_error_that_names_the_file(run, tmp_path, name, content, cause):
    with pytest.raises(UsageError, match=cause) as raised:
        run({name: content})
    assert str(raised.value).startswith(
        str(tmp_path / "expectations" / name.replace("outputs/team.scores.yml", "outputs"))
    )


def test_the_input_stage_refuses_a_mart_and_already_reads_the_output_suites(run, tmp_path):
    with pytest.raises(UsageError, match="no expectation"):
        run({FILE: changed("between", "betwen")}, "input")
    with pytest.raises(UsageError, match="move it to output/"):
        run({FILE: changed("", ""), "input/team.scores.yml": changed("", "")}, "input")


def test_check_runs_the_input_suites_of_a_project_that_is_not_linked(tmp_path, cli):
    rule = "{type: expect_column_values_to_match_regex, kwargs: {column: case_id, regex: ^c-}}"
    files = {
        "dbt_project.yml": "name: team",
        "expectations/input/raw.claims_cases.yml": f"expectations: [{rule}]",
        "data/claims/a.jsonl": [{"case_id": "c-1"}, {"case_id": "x"}],
    }
    write_files(tmp_path, files)
    assert "Found: x at claims/a.jsonl line 2." in cli(
        "check", tmp_path / "data", "--project", tmp_path, status=1
    )
    assert "no dbt_project.yml" in cli("check", tmp_path / "data", "--project", tmp_path / "data", status=2)


def test_a_condition_that_cannot_be_evaluated_fails_even_as_a_warning(run):
    (check,) = run({FILE: changed("}}", ", row_condition: regoin == 1}, severity: warning}")}).checks
    assert check.status == "failed" and FILE in check.detail and "regoin" in check.detail


def test_great_expectations_logs_nothing_that_dbt_would_print(caplog):
    data_context()
    assert caplog.messages == []
