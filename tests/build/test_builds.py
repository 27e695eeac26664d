"""Whole builds through the real command. Each takes most of a minute, so each test asks several things."""

import shutil
from pathlib import Path

from support import build, published, run_cli, run_dbt, write_files
from support.releases import TABLES, assert_plain_dbt_gives_the_same, contents

from monosashi.core.paths import EXAMPLES, OutputFolder
from monosashi.domains import NAMES

COLUMNS = "select schema_name, table_name, column_name, data_type from duckdb_columns() where not internal"


def test_a_broken_record_stops_the_build_and_leaves_the_release(examples_out, tmp_path):
    data = write_files(shutil.copytree(EXAMPLES, tmp_path / "data"), {"claims/new.jsonl": '{"case_id": []}'})
    out = shutil.copytree(examples_out, tmp_path / "out", symlinks=True)
    result = run_cli("build", data, "--out", out)
    assert result.returncode == 1
    assert "rejected: claims/new.jsonl, line 1: case_id = []" in result.stdout
    assert "Nothing was published" in result.stderr and "Traceback" not in result.stderr
    assert "claims/new.jsonl" in (out / "last_run/rejects.csv").read_text()
    assert (out / "current").readlink() == Path("releases/000001")
    assert contents(out) == contents(examples_out)


def test_one_domain_with_rejects_allowed_needs_no_model_and_runs_no_other_domain(examples, tmp_path, cli):
    data = write_files(tmp_path / "data", {"claims/a.jsonl": [{"case_id": "good"}, {"claims": []}]})
    (no_model := tmp_path / "empty").mkdir()
    build(data, "--out", out := tmp_path / "out", "--allow-rejects", "--model", no_model)
    release = published(out)
    assert release.column("select case_id from claims.cases") == ["good"]
    assert release.rows("select path, place from quality.rejects") == [("claims/a.jsonl", "line 2")]
    assert release.rows("select status, records_read from quality.files") == [("partly_rejected", 2)]
    assert release.value("select model_revision from quality.release") is None
    assert release.rows(f"{COLUMNS} order by all") == examples.rows(f"{COLUMNS} order by all")
    assert release.value("select count(*) from parliament.member_scores") == 0
    skipped = "select distinct status, success from quality.checks where suite like '%parliament%'"
    assert release.rows(skipped) == [("skipped", None)]
    ran = (OutputFolder(out).dbt_target / "run_results.json").read_text()
    assert "int_claims__" in ran and not any(f"int_{name}__" in ran for name in NAMES if name != "claims")
    assert "no meeting holds two answered questions" in cli("validate", "--out", out, "--format", "json")
    assert "holds none" in cli("validate", "--out", out, "--sensitivity", status=2)

    assert "--exclude tag:debate tag:feedback" in run_dbt(out, "run", status=1).stdout
    assert_plain_dbt_gives_the_same(out)


def test_the_examples_give_every_score(examples):
    scores = ("p1", "p2", "p3", "p4", "p5", "p6", "p6_balanced")
    counts = ", ".join(f"count({score}) > 0" for score in scores)
    assert examples.rows(f"select {counts} from parliament.member_scores") == [(True,) * len(scores)]
    assert examples.value("select count(*) from parliament.modality_factors where is_calibrated") == 3
    assert examples.column("select distinct status from quality.checks") == ["passed"]
    override = "select value, default_value, is_overridden from quality.parameters where name = ?"
    assert examples.rows(override, "parliament_parameters.min_history") == [("3", "1000", True)]


def test_the_release_is_described_and_its_parquet_is_the_same(examples, examples_out):
    tables = examples.column(TABLES)
    assert {table.split(".")[0] for table in tables} == {*NAMES, "quality"}
    for catalogue in ("duckdb_tables()", "duckdb_columns()"):
        assert examples.rows(f"from {catalogue} where not internal and coalesce(comment, '') = ''") == []
    for table in tables:
        parquet = examples_out / "parquet" / f"{table.replace('.', '/')}.parquet"
        assert examples.rows("from read_parquet(?)", str(parquet)) == examples.rows(f"from {table}"), table
