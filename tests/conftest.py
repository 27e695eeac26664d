"""A build takes most of a minute, so each of these runs once and is shared."""

import os
import shutil

import duckdb
import pytest
from filelock import FileLock
from support import SHARED_DATA, build, derived, diet_cases, landed, published, write_files
from support.installs import install_wheel
from typer.testing import CliRunner

from monosashi.cli import app

pytest_plugins = ["pytester", "support.speed"]


@pytest.fixture
def land_files(tmp_path_factory):
    """Lands {name: content} as a data folder."""
    return lambda files: landed(write_files(tmp_path_factory.mktemp("data"), files))


@pytest.fixture(scope="session")
def examples_out(tmp_path_factory):
    """Built by whichever worker needs it first. Tests that would change it take a copy."""
    own = tmp_path_factory.getbasetemp()
    out = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "examples"
    with FileLock(out.with_suffix(".lock")):
        if not (out / "current").exists():
            build("--out", out)
    return out


@pytest.fixture(scope="session")
def examples(examples_out):
    return published(examples_out)


@pytest.fixture(scope="session")
def scenarios(request, tmp_path_factory):
    """One dbt run for the invented cases of all domains, as far as the selected tests ask for them.

    A test module brings its cases in a function `scenario_files`, which gives {name: content}.
    """
    asking = [item for item in request.session.items if "scenarios" in item.fixturenames]
    sources = {diet_cases if "diet" in item.fixturenames else item.module for item in asking}
    parts = [source.scenario_files() for source in sources]
    files = {name: content for part in parts for name, content in part.items()}
    assert len(files) == sum(map(len, parts)), "Two modules bring a file of the same name."
    return derived(write_files(tmp_path_factory.mktemp("data"), files), tmp_path_factory.mktemp("out"))


@pytest.fixture(scope="session")
def diet(scenarios):
    """The scenarios, with those of support/diet_cases.py among them."""
    return scenarios


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return install_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="session")
def real(tmp_path_factory):
    out = tmp_path_factory.mktemp("real")
    build(SHARED_DATA / "real", "--out", out)
    return published(out)


@pytest.fixture(scope="session")
def real_and_history(tmp_path_factory):
    """For tests/long/ only."""
    out = tmp_path_factory.mktemp("history")
    build(SHARED_DATA / "real", SHARED_DATA / "history", "--out", out)
    return published(out)


@pytest.fixture
def cli():
    """Runs a command in this process, and checks its exit status."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)))
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def altered(examples_out):
    """Copies the examples' release to a folder, with some tables replaced by queries on it."""

    def copy(folder, tables=None):
        shutil.copytree(examples_out / "current", folder)
        with duckdb.connect(folder / "monosashi.duckdb") as database:
            for table, query in (tables or {}).items():
                database.execute(f"create or replace table {table} as {query}")
                database.table(table).write_parquet(
                    str(folder / "parquet" / f"{table.replace('.', '/')}.parquet")
                )
        return folder

    return copy
