"""What stops a release. dbt's run is replaced where only what comes after it matters."""

import json
import shutil
from xml.etree import ElementTree

import duckdb
import pytest
from filelock import FileLock
from support import published, write_files
from support.diet import written_question
from typer.testing import CliRunner

from monosashi.build import publish
from monosashi.build.checks.expectations import Check
from monosashi.build.dbt.process import DbtProcess
from monosashi.cli import app
from monosashi.core.paths import EXAMPLES, OutputFolder

QUESTIONS = "parliament/written_questions/a.jsonl"


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def out(examples_out, tmp_path):
    """Without its fingerprints, so that a build of the same examples goes through all the steps."""
    out = shutil.copytree(examples_out, tmp_path / "out", symlinks=True)
    (out / "current/.fingerprints.json").unlink()
    return out


def assert_untouched(out):
    assert [path.name for path in (out / "releases").iterdir()] == ["000001"]
    assert published(out).value("select max(p1_raw) from parliament.member_scores") < 100


def test_a_mart_out_of_range_is_not_published(out, monkeypatch):
    def corrupt(*_):
        with duckdb.connect(OutputFolder(out).work_database) as work:
            work.execute("update parliament.member_scores set p1_raw = 101, p2 = 'NaN'")
        return []

    monkeypatch.setattr(DbtProcess, "build", corrupt)
    result = invoke("build", "--out", out)
    assert result.exit_code == 1
    assert "failed: parliament.member_scores" in result.output and "P1 is a percentage" in result.output
    assert "finite_numbers(p2)" in result.output
    assert_untouched(out)


def test_a_jump_since_the_last_release_stops_a_strict_build_and_is_otherwise_flagged(out, monkeypatch, cli):
    with duckdb.connect(OutputFolder(out).work_database) as work:
        work.execute("update feedback.evaluations set ai_confidence = ai_confidence / 10")
    monkeypatch.setattr(DbtProcess, "build", lambda *_: [])
    refusal = cli("build", "--out", out, "--strict", status=1)
    assert "failed: feedback.evaluations: scores_steady(ai_confidence)" in refusal
    assert "leave out --strict" in refusal
    assert_untouched(out)

    assert "warned: feedback.evaluations: scores_steady" in cli("publish", "--out", out)
    flagged = "select suite, subject, status from quality.checks where stage = 'release'"
    assert published(out).rows(flagged) == [("feedback.evaluations", "ai_confidence", "warned")]
    found = (out / "last_run/validations.json").read_bytes()
    assert "Nothing changed" in cli("build", "--out", out)
    assert json.loads((out / "last_run/validations.json").read_bytes()) == json.loads(found)


def test_a_failed_dbt_test_is_not_published(out, monkeypatch):
    monkeypatch.setattr(DbtProcess, "build", lambda *_: [Check("dbt", "dbt", "unique_x", None, "failed")])
    assert invoke("build", "--out", out).exit_code == 1
    assert_untouched(out)


def test_a_failure_while_publishing_leaves_the_last_release(out, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(DbtProcess, "build", lambda *_: [])
    monkeypatch.setattr(publish, "flush", full_disk)
    result = invoke("build", "--out", out)
    assert result.exit_code == 3
    assert "No space left on device" in result.output and "Traceback" not in result.output
    assert_untouched(out)


def test_a_failed_input_contract_stops_even_with_rejects_allowed(out, tmp_path):
    data = write_files(tmp_path / "data", {QUESTIONS: [written_question(1, session=2025)]})
    result = invoke("build", data, "--out", out, "--allow-rejects")
    assert result.exit_code == 1
    assert f"Found: 2025 at {QUESTIONS} line 1. Affects P1" in result.output
    assert_untouched(out)


def test_a_load_with_rejects_keeps_the_earlier_raw_tables(out, tmp_path):
    data = write_files(tmp_path / "data", {QUESTIONS: [written_question(1), written_question("x")]})
    assert invoke("load", data, "--out", out).exit_code == 1
    with duckdb.connect(OutputFolder(out).work_database) as work:
        assert work.execute("select distinct session from raw.parliament_written_questions").fetchall() == [
            (901,)
        ]


def test_a_second_build_says_so(out):
    with FileLock(out / ".lock"):
        result = invoke("build", "--out", out)
    assert (result.exit_code, "Another build is writing" in result.output) == (3, True)


def test_a_build_overwrites_nothing_that_it_did_not_write(tmp_path):
    write_files(tmp_path, {"work/thesis.txt": "mine"})
    assert invoke("build", "--out", tmp_path, "--full-refresh").exit_code == 2
    assert (tmp_path / "work/thesis.txt").read_text() == "mine"


def test_check_writes_junit_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert invoke("check", EXAMPLES).exit_code == 0
    data = write_files(
        tmp_path / "data", {QUESTIONS: [written_question(1, session=2025), written_question("<\x1b>")]}
    )
    assert invoke("check", data, "--junit", "result.xml").exit_code == 1
    failed = [case.get("name") for case in ElementTree.parse("result.xml").iterfind(".//testcase[failure]")]
    assert failed == [QUESTIONS, "expect_column_values_to_be_between(session)"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "result.xml"]
