"""Helpers that the tests share."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from monosashi import domains
from monosashi.build import pipeline
from monosashi.build.checks.finite import non_finite_columns
from monosashi.build.dbt.marts import marts
from monosashi.build.dbt.parse_cache import restore_parse
from monosashi.build.dbt.process import dbt_command
from monosashi.build.dbt.project import OURS
from monosashi.core.paths import PROJECT, OutputFolder
from monosashi.core.settings import Settings
from monosashi.ingest.assignment import assign_readers
from monosashi.ingest.landing import land

SHARED_DATA = Path(os.environ.get("MONOSASHI_TEST_DATA", PROJECT.parent / "shared" / "data"))
needs_real_data = pytest.mark.skipif(
    not (SHARED_DATA / "real").is_dir(), reason="the real test data is absent; set MONOSASHI_TEST_DATA"
)


def run_cli(*arguments, env=None):
    command = [sys.executable, "-m", "monosashi", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env={**os.environ, **(env or {})})


def build(*arguments, env=None):
    result = run_cli("build", *arguments, env=env)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def shell_in(folder):
    """A function that runs a line in the folder, and checks its exit status."""

    def run(line, status=0):
        env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
        result = subprocess.run(["sh", "-c", line], cwd=folder, env=env, capture_output=True, text=True)
        assert result.returncode == status, result.stdout[-4000:] + result.stderr
        return result.stdout + result.stderr

    return run


def write_files(folder, files):
    """Bytes and text are written as they are, a list under .jsonl as lines, anything else as JSON."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list) and name.endswith(".jsonl"):
            content = "\n".join(json.dumps(item, ensure_ascii=False) for item in content)
        elif not isinstance(content, str | bytes):
            content = json.dumps(content, ensure_ascii=False)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def documented_files(page):
    """{name: content} of the files that a page of the docs gives, each in a block after its name."""
    text = (PROJECT / page).read_text(encoding="utf-8")
    return dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", text, re.MULTILINE | re.DOTALL))


class Database:
    def __init__(self, connection):
        self.connection = connection

    def rows(self, sql, *parameters):
        return self.connection.execute(sql, parameters).fetchall()

    def column(self, sql, *parameters):
        return [value for (value,) in self.rows(sql, *parameters)]

    def value(self, sql, *parameters):
        (value,) = self.column(sql, *parameters)
        return value


def landed(*folders):
    """The raw tables of data folders, in memory: a test of readers needs no dbt run."""
    connection = duckdb.connect(config={"threads": 1})  # more would only wait for each other
    files = assign_readers(folders, domains.readers())
    land(connection, files, domains.readers())
    return Database(connection)


def published(out):
    return Database(duckdb.connect((out / "monosashi.duckdb").resolve(), read_only=True))


def run_dbt(out, *arguments, env=None, status=0):
    """From inside `out`, as in a build, so that it can use the parse that a build has kept."""
    command, environment = dbt_command(OutputFolder(out), arguments)
    restore_parse(OutputFolder(out).dbt_target, OURS)
    environment |= {"MONOSASHI_OUT": ".", **(env or {})}
    result = subprocess.run(command, cwd=out, env=environment, capture_output=True, text=True)
    assert result.returncode == status, result.stdout[-6000:] + result.stderr
    return result


def derived(data, out):
    """The marts of the domains that `data` has a folder for, without a build's checks and release."""
    pipeline.load([data], out, Settings(), say=print)
    tags = [f"+tag:{domain}" for domain in domains.NAMES if (data / domain).is_dir()]
    run_dbt(out, "build", "--select", *tags, "--exclude-resource-type", "unit_test")
    work = duckdb.connect(OutputFolder(out).work_database, read_only=True)
    assert list(non_finite_columns(work, [mart.table for mart in marts(OutputFolder(out))])) == []
    return Database(work)
