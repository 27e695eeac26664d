import shutil
import subprocess
import sys

import duckdb
import nbformat
import pytest
from nbclient import NotebookClient

import monosashi
from monosashi.core.paths import PROJECT
from monosashi.errors import UsageError

EMPTIED = {
    "claims.cases": "from claims.cases limit 0",
    "quality.release": "select * replace ('next' as digest) from quality.release",
}
HOLD = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"


def case_count(connection):
    for statement in ("create table mine (n int)", "create schema mine"):
        with pytest.raises(duckdb.Error, match="read-only"):
            connection.execute(statement)
    return connection.cursor().sql("select count(*) from claims.cases").fetchall()[0][0]


def test_the_connection_is_read_only_and_has_the_comments(examples_out, monkeypatch):
    monkeypatch.setenv("MONOSASHI_OUT", str(examples_out))
    connection = monosashi.connect()
    assert case_count(connection) > 0
    assert (
        "Gold"
        in connection.sql("select comment from duckdb_tables() where table_name = 'cases'").fetchall()[0][0]
    )


def test_a_rebuild_is_seen_while_the_old_connection_goes_on(altered, tmp_path):
    (tmp_path / "parquet").symlink_to("current/parquet")
    (tmp_path / "current").symlink_to(altered(tmp_path / "releases" / "000001"))
    old = monosashi.connect(tmp_path)
    (tmp_path / "current").unlink()
    (tmp_path / "current").symlink_to(altered(tmp_path / "releases" / "000002", EMPTIED))
    shutil.rmtree(tmp_path / "releases" / "000001")
    assert case_count(monosashi.connect(str(tmp_path))) == 0 < case_count(old)


def test_a_folder_that_was_deleted_and_built_again_is_read_anew(altered, tmp_path):
    old = monosashi.connect(altered(tmp_path / "out"))
    shutil.rmtree(tmp_path / "out")
    altered(tmp_path / "next", EMPTIED).rename(tmp_path / "out")
    assert case_count(monosashi.connect(tmp_path / "out")) == 0 < case_count(old)


def test_a_writer_of_the_database_does_not_block_it(altered, tmp_path):
    database = altered(tmp_path / "year=2025 'copy' [1]") / "monosashi.duckdb"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLD, database], **pipes) as writer:
        assert writer.stdout.readline()
        assert case_count(monosashi.connect(database.parent)) > 0
    with duckdb.connect(database):
        assert case_count(monosashi.connect(database.parent)) > 0


def test_the_database_is_in_a_format_that_older_tools_open(examples):
    assert (
        examples.value("select tags['storage_version'] from duckdb_databases() where not internal")
        == "v1.0.0+"
    )


def test_without_a_release(tmp_path):
    with pytest.raises(UsageError, match="holds no release"):
        monosashi.connect(tmp_path)


def test_importing_the_package_loads_no_library():
    code = "import sys, monosashi; print({'duckdb', 'pandas', 'numpy', 'typer'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_every_cell_of_the_notebook_finds_rows(examples_out, monkeypatch):
    monkeypatch.setenv("MONOSASHI_OUT", str(examples_out))
    notebook = nbformat.read(PROJECT / "docs" / "tour.ipynb", as_version=4)
    NotebookClient(notebook, startup_timeout=300).execute()
    tables = [cell.outputs[-1].data["text/html"] for cell in notebook.cells if cell.cell_type == "code"]
    assert all("<td>" in table for table in tables)
    assert "needs support for R4" in tables[-1]
