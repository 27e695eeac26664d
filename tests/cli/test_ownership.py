"""No command destroys what it did not write."""

import os
import shutil

import pytest
from support import write_files

from monosashi.tools import lineage_page
from monosashi.tools.labelling.files import LabelFiles
from monosashi.tools.labelling.tasks import TaskName

FEWER = {"claims.cases": "from claims.cases limit 1"}


def state(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, altered):
    """A release in out/, data in data/, a cache of its own, and a lineage page that needs no dbt."""
    monkeypatch.setenv("MONOSASHI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("MONOSASHI_OUT", "out")
    monkeypatch.setattr(lineage_page, "parsed_manifest", lambda _: {"nodes": {}})
    home = write_files(tmp_path / "home", {"data/claims/a.json": {"case_id": "a"}, "out/.monosashi": ""})
    altered(home / "out/releases/000001")
    (home / "out/current").symlink_to("releases/000001")
    for name in ("parquet", "monosashi.duckdb"):
        (home / "out" / name).symlink_to(f"current/{name}")
    monkeypatch.chdir(home)
    return home


WRITERS = [
    ("export claims.cases --to data/claims/mine.csv", "data/claims/mine.csv"),
    ("export claims.cases --to notes.xlsx", "notes.xlsx"),
    ("export claims.cases --to mine.parquet", "mine.parquet"),
    ("export claims.cases --to data", "data/claims.cases.csv"),
    ("export claims.cases", "out/exports/claims.cases.csv"),
    ("docs --out site", "site/docs/index.html"),
    ("check data --junit check.xml", "check.xml"),
    ("kb export --to review", "review/cycle_09/gap-analysis.json"),
]
MERGED = [
    ("kb export --to review", f"review/cycle_09/{name}")
    for name in ("approval-sheet.md", "kb-candidates.json")
]


@pytest.mark.parametrize(("command", "name"), WRITERS + MERGED)
def test_a_users_file_stops_the_command_before_it_writes_anything(cli, home, command, name):
    before = state(write_files(home, {name: {"candidates": [{"id": "mine"}]}}))
    assert f"{name} would be replaced" in cli(*command.split(), status=2)
    assert state(home) == before


@pytest.mark.parametrize(("command", "name"), WRITERS)
def test_a_command_replaces_its_own_file_until_someone_edits_it(
    cli, home, altered, monkeypatch, command, name
):
    for _ in range(2):
        cli(*command.split())
    first = (home / name).read_bytes()
    shutil.rmtree(home / "out/releases/000001")
    altered(
        home / "out/releases/000001", FEWER | {"feedback.evaluations": "from feedback.evaluations limit 1"}
    )
    write_files(home, {"data/claims/b.json": {"case_id": "b"}})
    monkeypatch.setattr(lineage_page, "parsed_manifest", lambda _: {"nodes": {}, "macros": {}})
    cli(*command.split())
    assert (home / name).read_bytes() != first
    assert [path for path in home.rglob(".*") if "out" not in path.parts] == []

    edited = (home / name).read_bytes() + b"\n<!-- mine -->"
    (home / name).write_bytes(edited)
    assert name in cli(*command.split(), status=2)
    assert (home / name).read_bytes() == edited


def test_the_shared_record_names_no_file(cli, tmp_path):
    cli("export", "claims.cases", "--to", "secret.csv")
    (line,) = (tmp_path / "cache/written").read_text().split()
    assert len(bytes.fromhex(line)) == 32


def test_an_export_repeats_without_a_cache_and_fills_an_empty_file(cli, home, monkeypatch):
    monkeypatch.setenv("MONOSASHI_CACHE", str(home / "data/claims/a.json"))
    (home / "a.xlsx").touch()
    for _ in range(2):
        cli("export", "claims.cases", "--to", "a.xlsx")
    assert (home / "a.xlsx").read_bytes().startswith(b"PK")


def test_one_command_does_not_take_anothers_file(cli):
    cli("docs", "--to", "page.html")
    cli("check", "data", "--junit", "page.html", status=2)


@pytest.mark.parametrize(
    "command",
    [
        "export claims.cases --to out/monosashi.duckdb",
        "export claims.cases --to out/monosashi.duckdb.wal",
        "export claims.cases --to out/current/new.csv",
        "export claims.cases --to out/releases/000007/new.csv",
        "export claims.cases --to out/work/monosashi_work.duckdb",
        "export claims.cases --to link.parquet",
        "export claims.cases --to linked/claims/new.parquet",
        "export claims.cases --out out/releases/000001",
        "docs --to out/parquet/claims/new.html",
        "check data --junit link.parquet",
        "kb export --to out/parquet",
        "kb apply out/current",
        "init out/parquet",
        "load data --out out/current/inner",
    ],
)
def test_nothing_is_written_into_a_release(cli, home, command):
    (home / "link.parquet").symlink_to("out/parquet/claims/claims.parquet")
    (home / "linked").symlink_to("out/parquet")
    before = state(home)
    assert "inside the release" in cli(*command.split(), status=2)
    assert state(home) == before


def test_links_lead_to_no_loss(cli, home):
    os.link(home / "out/parquet/claims/claims.parquet", home / "hard.parquet")
    (home / "soft.csv").symlink_to("data/claims/a.json")
    before = state(home)
    for name in ("hard.parquet", "soft.csv"):
        assert name in cli("export", "claims.cases", "--to", name, status=2)
    assert state(home) == before


@pytest.mark.parametrize("command", ["load", "build"])
@pytest.mark.parametrize(
    "out",
    ["data/claims", "data/claims/2025/out", "data/Feedback", "data/parliament/minutes", "drive", "drive/out"],
)
def test_an_output_folder_cannot_be_among_the_input(cli, home, command, out):
    (home / "drive").mkdir()
    (home / "data/claims/shared").symlink_to(home / "drive")
    before = sorted(home.rglob("*"))
    assert "input folder" in cli(command, "data", "--out", out, status=2)
    assert sorted(home.rglob("*")) == before


def test_a_load_keeps_what_a_user_put_into_its_folder(cli, home, monkeypatch):
    monkeypatch.chdir(home / "data")
    load = ("load", ".", "--out", "warehouse")
    cli(*load)
    mine = {"warehouse/last_run/notes.txt": "mine", "warehouse/work/notes.sql": "mine"}
    (write_files(home / "data", mine) / "warehouse/work/format").unlink()
    assert "1 files, 1 records" in cli(*load)
    assert [(home / "data" / name).read_text() for name in mine] == ["mine", "mine"]
    before = state(write_files(home, {"data/warehouse/last_run/rejects.csv": "fixed on Monday"}))
    for command in ("load", "build"):
        assert "last_run/rejects.csv would be replaced" in cli(command, *load[1:], status=2)
    assert state(home) == before


@pytest.mark.parametrize("options", [[], ["--full-refresh"]])
def test_the_examples_never_replace_other_data(cli, home, altered, options):
    shutil.rmtree(home / "out/releases/000001")
    other = "select * replace (reverse(sha256) as sha256) from quality.files"
    (altered(home / "out/releases/000001", {"quality.files": other}) / ".examples").unlink(missing_ok=True)
    before = state(write_files(home, {"out/.lock": ""}))
    output = cli("build", *options, status=2)
    assert "fictional examples" in output and "out holds a release of other data" in output
    assert state(home) == before
    (home / "out/current").unlink()
    assert "other data" in cli("build", *options, status=2)


def test_a_label_file_edited_during_the_run_stays(home):
    files = LabelFiles(home / "data", TaskName.CONTEXT_CLASS, "model:x")
    files.add(["q1"], "urgent")
    (first,) = files.folder.glob("*.csv")
    first.write_bytes(corrected := first.read_bytes().replace(b"urgent", b"routine"))
    files.add(["q2"], "urgent")
    files.add(["q3"], "urgent")
    assert first.read_bytes() == corrected
    _, second = sorted(files.folder.glob("*.csv"))
    assert [line.split(",")[0] for line in second.read_text().splitlines()[1:]] == ["q2", "q3"]
