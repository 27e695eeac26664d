"""Comparing releases, changing a data folder at random, and killing builds."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from support import published, run_cli, run_dbt

TABLES = "select schema_name || '.' || table_name from duckdb_tables() order by 1"
_DELETED_FROM = ("written_questions", "bills", "macro", "members", "labels", "social")


def contents(out):
    """Every table of the current release but the history, once its Parquet is known to hold the same."""
    release = published(out)
    tables = {table: release.rows(f"from {table} order by all") for table in release.column(TABLES)}
    for table, rows in tables.items():
        parquet = out / "parquet" / f"{table.replace('.', '/')}.parquet"
        assert release.rows("from read_parquet(?) order by all", str(parquet)) == rows, table
    release.connection.close()
    tables.pop("quality.changes", None)
    if "quality.checks" in tables:  # a warning against the release before is history too
        tables["quality.checks"] = [row for row in tables["quality.checks"] if row[0] != "release"]
    return tables


def assert_same(left, right):
    assert left.keys() == right.keys()
    for table, rows in left.items():
        close = [
            tuple(pytest.approx(cell, abs=1e-9) if isinstance(cell, float) else cell for cell in row)
            for row in rows
        ]
        assert right[table] == close, table


def assert_plain_dbt_gives_the_same(out):
    before = contents(out)
    run_dbt(out, "build", "--exclude-resource-type", "unit_test")
    assert "Published" in run_cli("publish", "--out", out).stdout
    assert contents(out) == before


def _minutes(data):
    return sorted((data / "parliament/minutes").glob("*.json"))


def _copy_a_meeting(data, draw, days):
    """As a new meeting, with its sentences in another order, so that its texts are new."""
    meeting = draw.choice(json.loads(draw.choice(_minutes(data)).read_bytes())["meetingRecord"])
    name = f"{draw.choice('az')}{draw.randrange(10**6)}"  # read before or after the rest
    meeting |= {"issueID": name, "date": draw.choice(days)}
    for speech in meeting["speechRecord"]:
        speech["speechID"] = f"{name}_{speech['speechOrder']}"
        first, *rest = speech["speech"].removesuffix("。").split("。")
        speech["speech"] = "。".join([first, *draw.sample(rest, len(rest)), ""])
    (data / f"parliament/minutes/{name}.json").write_text(json.dumps({"meetingRecord": [meeting]}))


def _days(data):
    return sorted(
        each["date"] for path in _minutes(data) for each in json.loads(path.read_bytes())["meetingRecord"]
    )


def add(data, draw):
    _copy_a_meeting(data, draw, _days(data)[-1:])


def back_date(data, draw):
    _copy_a_meeting(data, draw, _days(data)[:1])


def correct(data, draw):
    path = draw.choice(_minutes(data))
    reply = json.loads(path.read_bytes())
    for speech in draw.choice(reply["meetingRecord"])["speechRecord"]:
        speech["speech"] += f"予算は{draw.randrange(2, 999)}億円です。"
    path.write_text(json.dumps(reply))


def delete(data, draw):
    folders = ("claims", "location", *(f"parliament/{name}" for name in _DELETED_FROM))
    draw.choice(sorted(path for folder in folders for path in (data / folder).rglob("*.*"))).unlink()


def delete_minutes(data, draw):
    if len(_minutes(data)) > 1:
        draw.choice(_minutes(data)).unlink()


def add_a_cue(data, draw):
    cue = f"entry,cue,pattern,description\nown,courtesy,{draw.choice(['予算', '灯台', 'です$'])},A cue.\n"
    (data / "parameters/speech_cues.csv").write_text(cue, encoding="utf-8")


def label_a_role(data, draw):
    meeting = draw.choice(json.loads(draw.choice(_minutes(data)).read_bytes())["meetingRecord"])
    speech = draw.choice([each for each in meeting["speechRecord"] if each["speechOrder"]])
    label = f"item_id,task,label,labelled_by\n{speech['speechID']},role,questioner,test\n"
    (data / "parliament/labels/role.csv").write_text(label)


def reweigh(data, draw):
    with (data / "parameters/parliament_parameters.csv").open("w") as file:
        file.write(f"name,value\nmin_history,3\nmin_seats,{draw.randrange(2, 9)}\n")


def disown_a_speech(data, draw):
    """Changes whose a speech is, and no speech."""
    meeting = draw.choice(json.loads(draw.choice(_minutes(data)).read_bytes())["meetingRecord"])
    speech = draw.choice([each for each in meeting["speechRecord"] if each.get("speakerGroup")])
    label = f"item_id,task,label,labelled_by\n{speech['speechID']},member,none,test\n"
    (data / "parliament/labels/member.csv").write_text(label)


def move_a_speech(data, draw):
    """To a meeting of its own, under the id that it had."""
    path = draw.choice(_minutes(data))
    reply = json.loads(path.read_bytes())
    meeting = draw.choice(reply["meetingRecord"])
    moved = {"issueID": f"moved{draw.randrange(10**6)}", "speechRecord": [meeting["speechRecord"].pop()]}
    (path.parent / "moved.jsonl").write_text(json.dumps(meeting | moved))
    path.write_text(json.dumps(reply))


CHANGES_TO_ALL = (add_a_cue, reweigh)
CHANGES_TO_SOME = (
    add,
    back_date,
    correct,
    delete,
    delete_minutes,
    label_a_role,
    disown_a_speech,
    move_a_speech,
)
CHANGES = (*CHANGES_TO_ALL, *CHANGES_TO_SOME)
SMALL_BATCHES = ("MONOSASHI_BATCH_BYTES", "2500")


def kill_build(data, out, is_time):
    """Kills the command alone, as `kill -9` does, once `is_time(process)`. False if it ended first."""
    command = [sys.executable, "-m", "monosashi", "build", data, "--out", out]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as started:
        process = psutil.Process(started.pid)
        while started.poll() is None and not is_time(process):
            time.sleep(0.01)
        children = []
        with suppress(psutil.NoSuchProcess, ProcessLookupError):
            children = process.children(recursive=True)
            os.kill(started.pid, signal.SIGKILL)
    _, left = psutil.wait_procs(children, timeout=60)
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
    return started.returncode == -signal.SIGKILL
