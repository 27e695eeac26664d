"""The `by_meeting` materialization under plain dbt."""

import json
import shutil

import duckdb
import pytest
from support import Database, run_dbt

from monosashi.build import pipeline
from monosashi.core.paths import EXAMPLES, OutputFolder
from monosashi.core.settings import Settings

UTTERANCES = ("run", "--select", "stg_parliament__utterances")


@pytest.fixture
def out(examples_out, tmp_path):
    return shutil.copytree(examples_out, tmp_path / "out", symlinks=True)


def test_a_run_without_the_list_of_meetings_leaves_no_row_twice(out, tmp_path):
    data = shutil.copytree(EXAMPLES, tmp_path / "data")
    reply = (data / "parliament/minutes/session_900.json").read_text(encoding="utf-8")
    (meeting,) = json.loads(reply)["meetingRecord"]
    for speech in meeting["speechRecord"]:
        speech["speechID"] += "new"
    (data / "parliament/minutes/new.json").write_text(json.dumps(meeting | {"issueID": "new"}))
    pipeline.load([data], out, Settings(), say=print)
    run_dbt(out, *UTTERANCES, "--full-refresh")
    assert "1 meetings built, 6 kept" in run_dbt(out, *UTTERANCES, "stg_parliament__meetings").stdout
    work = Database(duckdb.connect(OutputFolder(out).work_database, read_only=True))
    orders = work.column(
        "select speech_order from staging.stg_parliament__utterances where meeting_id = 'new'"
    )
    assert sorted(orders) == list(range(1, 14))


def test_a_batch_size_that_is_no_number_is_named(out, monkeypatch):
    monkeypatch.setenv("MONOSASHI_BATCH_BYTES", "80MB")
    with pytest.raises(AssertionError, match="MONOSASHI_BATCH_BYTES must be a number of bytes"):
        run_dbt(out, *UTTERANCES)
