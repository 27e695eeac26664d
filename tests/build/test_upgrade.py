"""An output folder, a data folder and a knowledge base as commit cdb1c3c left them.

scripts/make_upgrade_fixture.py made the archive. Its first release is of the examples, its second of data/.
"""

import json
import shutil
from pathlib import Path

import pytest
from support import installs, published
from support.releases import contents
from typer.testing import CliRunner

import monosashi
from monosashi.build import examples
from monosashi.cli import app
from monosashi.core.paths import OutputFolder
from monosashi.tools import lineage_page

READING = [
    "explain member 見本花子",
    "explain case CASE",
    "explain debate moon-cup-final",
    "explain location REPORT",
    "explain sheet KUMA",
    "report debate moon-cup-final",
    "explain point c1-KUMA-1",
    "validate",
    "diff",
    "diff --format json",
    "kb apply data/feedback/kb --dry-run",
    "kb rollback data/feedback/kb v1.1.0 --dry-run",
]
WRITING = [
    "report",
    "docs",
    "export quality.files",
    "export quality.files --to files.xlsx",
    "check data --junit check.xml",
    "kb export --to data/feedback/review",
]
KEYS = {
    "claims.cases": "case_id",
    "debate.debates": "debate_id",
    "location.reports": "report_id",
    "feedback.evaluations": "cycle, ticker, claim_id, y_confidence, y_comment",
    "feedback.kb_candidates": "candidate_id, y_approval_status, applied_in",
    "feedback.kb_versions": "kb_version",
    "parliament.utterances": "utterance_id",
    "parliament.member_scores": "session, member_name",
}


def run(command, status=0):
    result = CliRunner().invoke(app, command.split())
    assert result.exit_code == status, f"{command}: {result.output}"
    return result.output


def state(*folders):
    return {
        path: path.read_bytes() for folder in folders for path in Path(folder).rglob("*") if path.is_file()
    }


def keys():
    with monosashi.connect() as release:
        return {
            table: release.sql(f"select {names} from {table} order by all").fetchall()
            for table, names in KEYS.items()
        }


@pytest.fixture
def home(tmp_path, monkeypatch):
    shutil.unpack_archive(Path(__file__).with_name("released.tar.xz"), tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MONOSASHI_OUT", raising=False)
    monkeypatch.setattr(
        lineage_page, "parsed_manifest", lambda _: {"nodes": {}}
    )  # a cold parse by dbt is slow
    return tmp_path


def build_offline_with_the_wheel(installed, home, scratch):
    """As a user who upgrades with pip. The installed package must stay as it is."""
    command, package = installed
    offline, attempts = installs.without_network(scratch)
    before = installs.contents(package)
    said = installs.run(command, "build", "data", cwd=home, env=offline)
    assert installs.contents(package) == before
    assert attempts.read_text() == ""
    return said


def test_every_command_reads_it_and_a_build_over_it_loses_nothing(home, installed, tmp_path_factory):
    out = home / "warehouse"
    page = out / "report/index.html"
    page.write_bytes(page.read_bytes() + b"<!-- a user's edit, which no checksum can tell -->")
    before, found = state("data", "warehouse/report", "warehouse/docs", "warehouse/last_run"), keys()
    release = state("warehouse/releases/000002")
    assert all(found.values())
    for table, rows in contents(out).items():
        counted = CliRunner().invoke(app, ["query", f"select count(*) as n from {table}", "--format", "json"])
        assert json.loads(counted.output) == [{"n": len(rows)}]
    names = {"CASE": found["claims.cases"][0][0], "REPORT": found["location.reports"][0][0]}
    reading = [" ".join(names.get(word, word) for word in command.split()) for command in READING]
    for command in (*reading, *WRITING):
        assert run(command)

    assert "other data" in run("build", status=2)
    assert "Published" in build_offline_with_the_wheel(installed, home, tmp_path_factory.mktemp("offline"))
    for command in (*reading, *WRITING):
        assert run(command)
    assert keys() == found
    assert sorted(path.name for path in (out / "releases").iterdir()) == ["000002", "000003"]
    assert state("warehouse/releases/000002") == release
    assert published(out).value("select count(*) from quality.rejects") == 0
    history = published(out).rows(
        "select distinct release_number, contains(cause, 'code') from quality.changes"
    )
    assert history == [(3, True)]

    sheets = home / "data/feedback/review"
    assert "■ 保留" in (sheets / "cycle_07/approval-sheet.md").read_text(encoding="utf-8")
    assert "メモ: 来週の会議で確認する" in (sheets / "cycle_03/approval-sheet.md").read_text(encoding="utf-8")
    run("kb rollback data/feedback/kb v1.1.0")
    # Every byte is still somewhere: in its place, in a snapshot, or set aside. The history only grows.
    kept = set(state("data", "warehouse").values())
    kept |= {b"\n".join(line for line in text.split(b"\n") if b"monosashi-seal" not in line) for text in kept}
    lost = {path.name for path, content in before.items() if content not in kept}
    assert lost <= {"kb_version.json", "kb-update-log.json"}
    log = Path("data/feedback/kb/kb-update-log.json")
    assert json.loads(log.read_bytes())["updates"][:-1] == json.loads(before[log])["updates"]


def test_its_exports_are_replaced_after_a_build_unless_they_were_edited(home, examples_out):
    shutil.copytree(examples_out / "current", home / "warehouse/releases/000003")
    (home / "warehouse/current").unlink()
    (home / "warehouse/current").symlink_to("releases/000003")
    exported = home / "warehouse/exports/quality.files.csv"
    original = exported.read_bytes()
    exported.write_bytes(original + b"mine\r\n")
    assert "quality.files.csv would be replaced" in run("export quality.files", status=2)
    exported.write_bytes(original)
    run("export quality.files")
    run("export quality.files --to files.xlsx")
    assert exported.read_bytes() != original


def test_its_release_of_the_examples_may_be_replaced_by_changed_examples(home, monkeypatch):
    monkeypatch.setattr(examples, "EXAMPLES", home / "data")
    (home / "warehouse/current").unlink()
    (home / "warehouse/current").symlink_to("releases/000001")
    assert examples.is_of_examples(OutputFolder(home / "warehouse").current)
    assert not examples.is_of_examples(home / "warehouse/work")
