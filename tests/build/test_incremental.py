"""Builds after changes, and after kills. tests/long/test_any_order.py does more of both."""

import json
import random
import re
import shutil
import subprocess
import sys

import duckdb
import pytest
from support import build, published, write_files
from support.releases import (
    CHANGES_TO_ALL,
    CHANGES_TO_SOME,
    SMALL_BATCHES,
    add,
    assert_same,
    contents,
    kill_build,
)

from monosashi.build.dbt.project import OURS
from monosashi.build.up_to_date import has_present_variables, is_up_to_date
from monosashi.build.variables import present_values
from monosashi.core.paths import EXAMPLES, OutputFolder
from monosashi.core.settings import Settings

HISTORY = "from quality.changes order by all"


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(EXAMPLES, tmp_path / "デー タ's")


@pytest.fixture
def out(examples_out, tmp_path):
    return shutil.copytree(examples_out, tmp_path / "出力 'a'", symlinks=True)


def models_run(out):
    """With what dbt said of each."""
    results = json.loads((OutputFolder(out).dbt_target / "run_results.json").read_bytes())["results"]
    return {each["relation_name"]: each["message"] for each in results if each["unique_id"][:6] == "model."}


def meetings_built_and_kept(out, model):
    (message,) = (message for name, message in models_run(out).items() if name.endswith(f'"{model}"'))
    return tuple(map(int, re.findall(r"\d+", message)))


def test_changes_and_kills_in_any_order_end_as_a_fresh_build_does(data, out, monkeypatch):
    """The fresh build is one batch, so it also shows that no `by_meeting` model looks across meetings."""
    draw = random.Random(7)
    for change in (*CHANGES_TO_ALL, add, add, add):
        change(data, draw)
    monkeypatch.setenv(*SMALL_BATCHES)
    build(data, "--out", out)
    assert meetings_built_and_kept(out, "exchanges")[1] == 0

    before = contents(out)
    for change in draw.sample(CHANGES_TO_SOME, len(CHANGES_TO_SOME)):
        change(data, draw)
    assert kill_build(data, out, lambda process: bool(process.children())), "while files are read"
    assert kill_build(data, out, lambda _: any((out / "releases/.draft").glob("*/*/*.parquet")))
    assert all(meetings_built_and_kept(out, "int_parliament__judgements"))
    assert contents(out) == before
    with duckdb.connect(out / "monosashi.duckdb"):  # a notebook, and read-write at that
        build(data, "--out", out)
    incremental = contents(out)
    assert incremental != before
    history = published(out).rows(HISTORY)
    assert {row[0] for row in history} == {2, 3}

    monkeypatch.undo()
    shutil.rmtree(OutputFolder(out).work)
    (out / "current/.fingerprints.json").unlink()
    log = OutputFolder(out).dbt_logs / "dbt.log"
    assert kill_build(data, out, lambda _: log.exists() and log.read_text().count("OK created") > 5)
    assert contents(out) == incremental
    build(data, "--out", out)
    assert sorted(path.name for path in (out / "releases").iterdir()) == ["000003", "000004"]
    assert_same(incremental, contents(out))
    assert published(out).rows(HISTORY) == history


def test_a_question_that_changes_hands_is_not_judged_again(examples, data, out):
    asked = (
        "select min(question_id) from parliament.exchanges where modality = 'oral' and member_id is not null"
    )
    question = examples.value(asked)
    label = f"item_id,task,label,labelled_by\n{question},member,none,test\n"
    build(write_files(data, {"parliament/labels/member.csv": label}), "--out", out)
    owner = "select member_id from parliament.exchanges where question_id = ?"
    assert published(out).rows(owner, question) == [(None,)]
    assert meetings_built_and_kept(out, "int_parliament__answers")[0] == 1
    assert meetings_built_and_kept(out, "int_parliament__judgements")[0] == 0


def test_only_the_changed_domain_runs(data, out):
    build(write_files(data, {"claims/new.jsonl": [{"case_id": "new"}]}), "--out", out)
    assert "new" in published(out).column("select case_id from claims.cases")
    added = "select distinct row_key, change, cause, cause_detail from quality.changes"
    assert published(out).rows(added) == [("new", "added", "data", "added claims/new.jsonl")]
    assert [name for name in models_run(out) if "claims" not in name and "quality" not in name] == []


def test_a_build_with_nothing_changed_imports_neither_dbt_nor_great_expectations(data, out):
    command = [sys.executable, "-X", "importtime", "-m", "monosashi", "build", data, "--out", out]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "duckdb" in imported and not imported & {"dbt", "great_expectations", "torch", "pandas"}
    assert "Nothing changed" in result.stdout and "0 rejected" in result.stdout
    assert [path.name for path in (out / "releases").iterdir()] == ["000001"]


@pytest.mark.parametrize("what", ["file", "new file", "no file", "setting", "code", "model", "table"])
def test_any_change_ends_being_up_to_date(data, out, monkeypatch, what):
    release, settings = (out / "current").resolve(), Settings()
    assert is_up_to_date(release, [data], settings, OURS)
    file = next((data / "claims").iterdir())
    match what:
        case "file":  # of the same size and date
            shutil.copy2(file, data / ".date")
            file.write_bytes(file.read_bytes()[::-1])
            shutil.copystat(data / ".date", file)
        case "new file":
            (data / "claims/notes.pdf").touch()
        case "no file":
            file.unlink()
        case "setting":
            settings = Settings(allow_rejects=True)
        case "code":
            monkeypatch.setattr("monosashi.build.up_to_date.environment_fingerprint", lambda: "other")
        case "model":
            monkeypatch.setattr("monosashi.text.vectors.model.LanguageModel.revision", "other")
        case "table":
            (release / "parquet/claims/cases.parquet").unlink()
    assert not is_up_to_date(release, [data], settings, OURS)


def test_a_release_is_out_of_date_once_a_variable_has_another_value(tmp_path, monkeypatch):
    monkeypatch.setenv("DESK", "news")
    write_files(tmp_path, {".fingerprints.json": {"variables": present_values(["env_var.DESK"])}})
    assert has_present_variables(tmp_path)
    monkeypatch.setenv("DESK", "sports")
    assert not has_present_variables(tmp_path)
