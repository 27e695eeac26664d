"""`kb export`, `kb apply` and `kb rollback`, on the examples' release and a copy of their KB."""

import json
import os
import shutil
import subprocess
import sys
from datetime import date

import duckdb
import pytest

from monosashi.core.markdown import inline
from monosashi.core.paths import EXAMPLES
from monosashi.domains.feedback.kb import swap
from monosashi.domains.feedback.kb.apply import apply
from monosashi.domains.feedback.kb.edits import sheet_over
from monosashi.domains.feedback.kb.export import export
from monosashi.domains.feedback.kb.rollback import rollback
from monosashi.errors import DataError, MonosashiError, UsageError

DAY = date(2026, 4, 1)
RULE = "kb1_rules/rule01_構造.md"


@pytest.fixture
def kb(tmp_path):
    return shutil.copytree(EXAMPLES / "feedback" / "kb", tmp_path / "team" / "kb")


@pytest.fixture
def out(examples_out, tmp_path):
    for schema in ("feedback", "quality"):
        shutil.copytree(examples_out / "parquet" / schema, tmp_path / "out" / "parquet" / schema)
    return tmp_path / "out"


def change(out, table, assignments):
    """Edits the copied release, where a build would take a minute to say the same."""
    path = str(out / "parquet" / "feedback" / f"{table}.parquet")
    with duckdb.connect() as connection:
        connection.read_parquet(path).to_table("t")
        connection.execute(f"update t set {assignments}")
        connection.table("t").to_parquet(path)


def state(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def pages(folder):
    return {name: text for name, text in state(folder).items() if name.endswith(".md") and "snap" not in name}


def history(kb):
    return json.loads((kb / "kb_version.json").read_bytes())


def test_apply_writes_each_kind_of_page_once(kb, out):
    change(out, "kb_candidates", "y_approval_status = 'approved'")
    before, inode = state(kb), kb.stat().st_ino
    assert "Nothing was written" in list(apply(kb, out, DAY, is_dry_run=True))[-1]
    assert state(kb) == before
    list(apply(kb, out, DAY, is_dry_run=False))
    after, latest = state(kb), history(kb)["history"][-1]
    assert [(item["type"], item["target"]) for item in latest["changes"]] == [
        ("rule_modified", RULE),
        ("pattern_added", "kb2_patterns/pattern_B_定量的な裏付け.md"),
        ("fewshot_added", "kb3_fewshot/fewshot_KAPPA.md"),
    ]
    # v1.2.0 was rolled back, and its number is not used again.
    assert [latest[name] for name in ("version", "kb1_rules", "kb2_patterns", "kb3_fewshots")] == [
        "v1.3.0",
        3,
        2,
        3,
    ]
    assert after[RULE].startswith(before[RULE])
    assert "新しい基準: 拠点が一つしかなければ 70% まで" in after[RULE].decode()
    assert "「数字の裏付けがない」" in after["kb2_patterns/pattern_B_定量的な裏付け.md"].decode()
    assert state(kb / "kb_snapshots" / "v1.1.0") == before
    assert "Nothing to apply" in next(apply(kb, out, DAY, is_dry_run=False))
    assert state(kb) == after
    assert (kb.stat().st_ino, list(kb.parent.iterdir())) == (inode, [kb])


def test_rollback_loses_nothing_and_can_be_undone(kb, out):
    change(
        out,
        "kb_candidates",
        "y_approval_status = 'approved', target_file = 'dogma.md' where target_kb = 'KB2'",
    )
    old = pages(kb)
    list(apply(kb, out, DAY, is_dry_run=False))
    (kb / "kb1_rules" / "by_hand.md").write_text("手書き", encoding="utf-8")
    (kb / "notes.txt").write_text("not the KB's", encoding="utf-8")
    new = pages(kb)
    assert new["dogma.md"] != old["dogma.md"]
    list(rollback(kb, "1.1", DAY, is_dry_run=False))
    assert (pages(kb), history(kb)["current_version"]) == (old, "v1.1.0")
    assert (kb / "notes.txt").exists()
    (kb / "dogma.md").write_text("書き換え", encoding="utf-8")
    list(rollback(kb, "v1.1.0", DAY, is_dry_run=False))
    assert pages(kb) == old
    assert (kb / "kb_snapshots/v1.1.0-2/dogma.md").read_text(encoding="utf-8") == "書き換え"
    list(rollback(kb, "v1.3.0", DAY, is_dry_run=False))
    assert pages(kb) == new
    assert [entry["version"] for entry in history(kb)["history"] if entry.get("rolled_back")] == ["v1.2.0"]
    for missing in ("v9.0.0", "v1.1.0-/../..", "../kb"):
        with pytest.raises(UsageError):
            list(rollback(kb, missing, DAY, is_dry_run=False))


@pytest.mark.parametrize(
    ("table", "assignments", "message"),
    [
        ("regressions", "status = 'untested'", "again under v1.1.0, put that rerun into"),
        ("regressions", "status = 'incomplete', missing_claim_count = 2", "the 2 missing"),
        ("regressions", "status = 'fail', is_mean_within_limit = false", "v1.1.0 failed"),
        ("regressions", "baseline_version = 'v1.0.5'", "untested"),
        ("kb_candidates", "proposed_threshold = null, y_approval_status = 'approved'", "proposed_threshold"),
        ("kb_candidates", "target_file = '../outside.md'", "names no one file"),
        ("kb_candidates", "target_file = 'kb_version.json'", "names no one file"),
    ],
)
def test_a_refusal_changes_nothing(kb, out, table, assignments, message):
    (kb.parent / "outside.md").touch()
    change(out, table, assignments)
    before = state(kb.parent)
    with pytest.raises(DataError, match=message):
        list(apply(kb, out, DAY, is_dry_run=False))
    assert state(kb.parent) == before


@pytest.mark.parametrize("name", ["../../evil", "/tmp/x", "..", "a\\..\\b", "長" * 500, "．．／x"])
def test_a_name_cannot_steer_a_file_out_of_its_folder(kb, out, name):
    change(out, "kb_candidates", f"y_approval_status = 'approved', name = '{name}'")
    change(out, "kb_candidate_sources", f"ticker = '{name}'")
    before = state(kb.parent)
    list(apply(kb, out, DAY, is_dry_run=False))
    added = [path for path in state(kb.parent).keys() - before.keys() if "kb_snapshots" not in path]
    assert sorted(os.path.split(path)[0] for path in added) == ["kb", "kb/kb2_patterns", "kb/kb3_fewshot"]


def test_nothing_is_written_through_a_link(kb, out):
    change(out, "kb_candidates", "y_approval_status = 'approved'")
    (kb / "kb3_fewshot").rename(kb.parent / "elsewhere")
    (kb / "kb3_fewshot").symlink_to(kb.parent / "elsewhere")
    with pytest.raises(DataError, match="link"):
        list(apply(kb, out, DAY, is_dry_run=False))


def test_a_second_command_is_turned_away(kb, out):
    with swap.exclusive(kb), pytest.raises(MonosashiError, match="Another command"):
        list(apply(kb, out, DAY, is_dry_run=False))


# Runs a command again and again in a fork that dies at its first, second, … operation on a file.
KILLER = """
import itertools, os, shutil, sys
from datetime import date
from pathlib import Path
from monosashi.domains.feedback.kb import swap
from monosashi.domains.feedback.kb.rollback import rollback

kb, copies = Path(sys.argv[1]), Path(sys.argv[2])
if sys.argv[3] == "renames":
    swap._exchange = lambda *_: False
for limit in itertools.count():
    copy = shutil.copytree(kb, copies / f"{limit:04d}" / "kb")
    if os.fork() == 0:
        steps = itertools.count()
        def die(event, arguments):
            is_step = event in ("os.rename", "os.rmdir", "ctypes.dlopen") or arguments[1:2] == ("x",)
            if is_step and next(steps) == limit:
                os._exit(9)
        sys.addaudithook(die)
        list(rollback(copy, "v1.1.0", date(2026, 4, 1), False))
        os._exit(0)
    if os.waitstatus_to_exitcode(os.wait()[1]) != 9:
        break
"""


@pytest.mark.parametrize("method", ["exchange", "renames"])
def test_killed_at_any_step_the_kb_is_the_old_or_the_new(kb, out, tmp_path, method):
    """`apply` ends in the same commit of edits as `rollback`."""
    list(apply(kb, out, DAY, is_dry_run=False))
    subprocess.run([sys.executable, "-c", KILLER, kb, tmp_path / "killed", method], check=True)
    old = state(kb)
    list(rollback(kb, "v1.1.0", DAY, is_dry_run=False))
    new, seen = state(kb), []
    for copy in sorted((tmp_path / "killed").iterdir()):
        if method == "renames":
            with swap.exclusive(copy / "kb"):  # what every command begins with
                pass
        seen.append([old, new].index(state(copy / "kb")))
        list(rollback(copy / "kb", "v1.1.0", DAY, is_dry_run=False))
        assert state(copy / "kb") == new
    assert seen == sorted(seen)
    assert min(seen.count(0), seen.count(1)) > 2


def test_a_full_disk_leaves_the_old_kb(kb, out, monkeypatch):
    def fail(_):
        raise OSError("No space left on device")

    before = state(kb.parent)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        list(apply(kb, out, DAY, is_dry_run=False))
    assert state(kb.parent) == before


def test_an_export_reads_back_as_no_edit_and_never_overwrites_one(out, tmp_path, land_files):
    def edits():
        raw = land_files({f"feedback/{name}": content for name, content in state(review).items()})
        assert raw.rows("from raw.rejects") == []
        return raw.rows("select candidate_id, value from raw.feedback_decisions where is_edit order by all")

    review = tmp_path / "review"
    list(export(out, review))
    assert edits() == []
    listed, sheet = review / "cycle_03/kb-candidates.json", review / "cycle_07/approval-sheet.md"
    document = json.loads(listed.read_bytes())
    adjustment = document["candidates"][0]
    assert (adjustment["reproduction_count"], adjustment["note"]) == (
        1,
        "Seen once; waiting for a second case.",
    )
    adjustment["y_approval_status"] = "rejected"
    listed.write_text(json.dumps(document), encoding="utf-8")
    ticked = (
        sheet.read_text(encoding="utf-8")
        .replace("□ 保留", "☑ 保留")
        .replace("コメント（任意）:", "コメント：次回")
    )
    sheet.write_bytes(ticked.encode("utf-16"))
    list(export(out, review))
    assert edits() == [("adjust-rule_1", "rejected"), ("fewshot-KAPPA", "on_hold"), ("fewshot-KAPPA", "次回")]


def test_edits_to_an_unticked_sheet_survive_while_untouched_sheets_follow_the_release(out, tmp_path):
    list(export(out, review := tmp_path / "review"))
    sheet = review / "cycle_03/approval-sheet.md"
    edited = sheet.read_text(encoding="utf-8").replace(
        "### 提案\n", "Yのメモ\n\n### 提案\n\n書き直した提案\n"
    )
    sheet.write_text(edited, encoding="utf-8")
    change(out, "kb_candidates", "name = '別の名前'")
    assert [str(sheet) in line for line in export(out, review) if line.startswith("kept")] == [True]
    assert sheet.read_text(encoding="utf-8") == edited
    assert "別の名前" in (review / "cycle_07/approval-sheet.md").read_text(encoding="utf-8")
    change(out, "kb_candidate_history", "cycle = 3 where candidate_id = 'fewshot-KAPPA'")
    list(export(out, review))
    assert sheet.read_text(encoding="utf-8").startswith(f"{edited}\n## 候補 `fewshot-KAPPA`")


def test_every_edit_to_the_list_of_candidates_survives(out, tmp_path):
    list(export(out, review := tmp_path / "review"))
    listed = review / "cycle_03/kb-candidates.json"
    document = json.loads(listed.read_bytes()) | {"reviewer": "Y", "kb_version": "v1.0.0（要確認）"}
    document["candidates"][0] |= {"note": "二例目を待つ", "memo": "来週"}
    document["candidates"].append({"id": "mine", "name": "手で足した候補"})
    listed.write_text(json.dumps(document), encoding="utf-8")
    for _ in range(2):
        list(export(out, review))
        assert json.loads(listed.read_bytes()) == document
    change(out, "kb_candidate_history", "note = 'new'")
    list(export(out, review))
    notes = [entry.get("note") for entry in json.loads(listed.read_bytes())["candidates"]]
    assert notes == ["二例目を待つ", "new", None]


def test_an_unsealed_sheet_is_unedited_however_it_escaped_its_text(tmp_path):
    """As the first release wrote it: `$` bare, and any run of spaces as one."""
    sheet, heading = tmp_path / "approval-sheet.md", "## 候補 `c` {}\n\n### 承認\n"
    sections = {"c": heading.format(inline("売上　$5B"))}
    sheet.write_text("# 表題\n\n" + heading.format("売上 $5B"), encoding="utf-8")
    assert "売上　\\$5B" in sheet_over(sheet, "# 表題\n", sections, "").decode()
    sheet.write_text("# 表題\n\n" + heading.format("売上 $6B"), encoding="utf-8")
    assert sheet_over(sheet, "# 表題\n", sections, "") == sheet.read_bytes()
