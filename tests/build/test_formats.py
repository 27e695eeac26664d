"""Older, newer and damaged output folders."""

import shutil
import subprocess
import sys

import duckdb
import pytest
from support import Database
from typer.testing import CliRunner

from monosashi.build.workspace import locked, open_work
from monosashi.cli import app
from monosashi.core.paths import OutputFolder
from monosashi.errors import MonosashiError
from monosashi.release.versions import FORMAT_VERSION, WORK_FORMAT_VERSION


@pytest.fixture
def folder(tmp_path):
    folder = OutputFolder(tmp_path)
    with open_work(folder) as work:
        work.execute("create table cache as from range(100000)")
    return folder


def tables(folder, **options):
    with open_work(folder, **options) as work:
        return Database(work).column("select table_name from duckdb_tables()")


def test_a_working_file_of_this_format_is_kept(folder):
    assert tables(folder) == ["cache"]


@pytest.mark.parametrize("fault", ["the first format", "overwritten", "cut short", "empty"])
def test_an_older_or_damaged_working_file_is_rebuilt(folder, fault):
    if fault == "the first format":
        (folder.work / "format").unlink()
    else:
        whole = folder.work_database.read_bytes()
        folder.work_database.write_bytes(
            {"overwritten": whole[::-1], "cut short": whole[:13000], "empty": b""}[fault]
        )
    assert tables(folder) == []


def test_a_block_found_damaged_later_stops_one_run_only(tmp_path):
    with locked(tmp_path) as folder, open_work(folder) as work:
        work.execute("create table cache as select md5(range::varchar) as text from range(100000)")
    whole = bytearray(folder.work_database.read_bytes())
    whole[len(whole) // 2] ^= 0xFF
    folder.work_database.write_bytes(whole)
    with pytest.raises(MonosashiError, match="is damaged"), locked(tmp_path), open_work(folder) as work:
        work.execute("select max(reverse(text)) from cache").fetchall()
    assert tables(folder) == []


def test_what_a_killed_dbt_left_is_dropped(folder):
    with open_work(folder) as work:
        work.execute("create table cache__dbt_tmp20250203 as from cache")
    assert tables(folder) == ["cache"]


def test_a_newer_working_file_is_refused_and_left_alone(folder):
    (folder.work / "format").write_text(f"{WORK_FORMAT_VERSION + 1}\n")
    with pytest.raises(MonosashiError, match=f"has format {WORK_FORMAT_VERSION + 1}.*Upgrade Monosashi"):
        open_work(folder)
    assert folder.work_database.exists()


def test_a_working_file_that_another_program_holds_is_named_and_left_alone(folder):
    hold = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    command = [sys.executable, "-c", hold, folder.work_database]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(MonosashiError, match="Another program has"):
            open_work(folder)
    assert tables(folder) == ["cache"]


@pytest.mark.parametrize("command", [["build"], ["build", "--full-refresh"], ["query", "select 1"]])
def test_a_newer_release_is_refused(examples_out, tmp_path, command):
    out = shutil.copytree(examples_out, tmp_path / "out", symlinks=True)
    newer = duckdb.connect().sql(f"select {FORMAT_VERSION + 1} as format_version")
    newer.to_parquet(str(out / "parquet/quality/release.parquet"))
    result = CliRunner().invoke(app, [*command, "--out", str(out)])
    assert result.exit_code == 3 and f"has format {FORMAT_VERSION + 1}" in result.output
