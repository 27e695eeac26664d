import io
import json
import re
import shutil
import subprocess
import sys
import unicodedata

import duckdb
import pytest
from support import run_cli, write_files

from monosashi.core.paths import PROJECT
from monosashi.errors import UsageError
from monosashi.tools.query import Format, run_query

VALUES = "select '=1+1' as text, -2.5 as number, null as nothing, true as flag, date '2025-02-03' as day"


def query(out, sql, *options):
    result = run_cli("query", sql, "--out", out, *options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_csv_keeps_text_from_running_as_a_formula(examples_out):
    assert query(examples_out, VALUES, "--format", "csv").splitlines() == [
        "text,number,nothing,flag,day",
        "'=1+1,-2.5,,true,2025-02-03",
    ]


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        *(f"docs/guides/{name}.md" for name in ("parliament", "claims", "feedback", "debate", "location")),
    ],
)
def test_a_page_shows_what_its_queries_print(examples_out, page):
    text = (PROJECT / page).read_text(encoding="utf-8")
    shown = re.findall(
        r'^\$ \S*monosashi query "(.*?)"(.*?)\n(.*?)^(?=\$ |```)', text, re.DOTALL | re.MULTILINE
    )
    assert shown
    for sql, options, output in shown:
        assert query(examples_out, sql, *options.split()).strip() == output.strip()


def test_json_is_exact(examples_out):
    assert json.loads(query(examples_out, VALUES, "--format", "json")) == [
        {"text": "=1+1", "number": -2.5, "nothing": None, "flag": True, "day": "2025-02-03"}
    ]


def test_a_copied_release_is_read_while_its_database_is_locked(examples_out, tmp_path):
    copy = shutil.copytree(examples_out / "current", tmp_path / "year=2025 'copy' [1]")
    write_files(tmp_path, {"year=2025 'copy' 1/parquet/parliament/member_scores.parquet": "another's"})
    with duckdb.connect(copy / "monosashi.duckdb"):
        assert "見本花子" in query(copy, "select member_name from parliament.member_scores")


@pytest.mark.parametrize(("sql", "message"), [("selec 1", "syntax error"), ("from claims.nope", "nope")])
def test_wrong_sql_is_wrong_usage(examples_out, sql, message):
    result = run_cli("query", sql, "--out", examples_out)
    assert (result.returncode, message in result.stderr, "Traceback" in result.stderr) == (2, True, False)


@pytest.fixture
def run(examples_out, tmp_path, monkeypatch):
    """In this process, inside a small copy of the release."""
    shutil.copytree(examples_out / "parquet/claims", tmp_path / "parquet/claims")
    monkeypatch.chdir(write_files(tmp_path, {"mine.csv": "n\n7\n"}))

    def run(sql, output_format=Format.CSV):
        run_query(sql, tmp_path, output_format, stream := io.StringIO())
        return stream.getvalue()

    return run


COPY = "copy (select 1 as a) to 'parquet/claims/cases.parquet' (use_tmp_file false)"


@pytest.mark.parametrize(
    "sql",
    [
        COPY,
        "/* select */ copy claims.cases to 'new.csv'",
        f"select 1; {COPY}",
        f"with x as ({COPY}) from x",
        f"with x as ({COPY}) from x; select 1",
        f"explain analyze {COPY}",
        f"prepare p as {COPY}; execute p",
        "from json_execute_serialized_sql(json_serialize_sql('with x as (copy (select 1) to ''a'') from x'))",
        "export database 'dump'",
        "attach 'new.duckdb'",
        "set profiling_output = 'mine.csv'; pragma enable_profiling; select 1",
        "pragma profiling_output = 'mine.csv'; pragma enable_profiling; select 1",
        "from enable_logging(storage = 'file', storage_path = 'mine.csv')",
        f"create table t as with x as ({COPY}) from x; from t",
        "create persistent secret s (type http); select 1",
        "create table claims.mine as select 1",
        "drop view claims.cases",
        "delete from claims.cases",
    ],
)
def test_a_query_only_reads(run, tmp_path, sql):
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    with pytest.raises(UsageError, match=r"only reads|has been locked"):
        run(sql)
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before


@pytest.mark.parametrize(
    ("sql", "shown"),
    [
        ("select 'copy x to y' as copy -- a note", "copy x to y"),
        ("from 'mine.csv', claims.summary", "\n7,"),
        ("select 7 as a; -- a note", "a\n7"),
        ("use claims; select count(*) > 0 as b from cases", "b\ntrue"),
        ("set variable n = 7; select getvariable('n') as a", "a\n7"),
        ("create temp table t as select 3 as n; create macro f(x) as x + 4; select f(n) as a from t", "a\n7"),
        ("describe claims.cases", "is_gold,BOOLEAN"),
        ("summarize claims.cases", "is_gold,BOOLEAN"),
        ("show all tables", "claims,cases"),
        ("pragma table_info('claims.cases')", "is_gold,BOOLEAN"),
        ("pivot (select is_gold from claims.cases) on is_gold", "false,true"),
        ("explain from claims.cases", "physical_plan"),
        ("select 1 as a; select count(*) > 0 as b from claims.cases", "b\ntrue"),
    ],
)
def test_every_way_of_reading_works(run, sql, shown):
    assert shown in run(sql)


@pytest.mark.parametrize("output_format", Format)
def test_no_control_character_reaches_the_terminal(run, output_format):
    text = "a\x1b[31mRED\x1b]0;TITLE\x07\x9b2J\x7f\x08\rb"
    printed = run(f"""select '{text}' as "{text}", ['{text}'] as list""", output_format)
    assert {mark for mark in printed if unicodedata.category(mark) == "Cc"} == {"\n"}
    assert printed.count("TITLE") == 3
    if output_format is Format.JSON:
        assert json.loads(printed) == [{text: text, "list": [text]}]


def test_without_a_release(tmp_path):
    result = run_cli("query", "select 1", "--out", tmp_path)
    assert (result.returncode, "Run `monosashi build` first" in result.stderr) == (2, True)


def test_the_command_line_imports_nothing_heavy():
    code = "import sys, monosashi.cli; print({'torch', 'dbt', 'great_expectations'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
