"""The command, its folder, and the pure parts of a page."""

import shutil

import pytest
from support import run_cli, write_files

from monosashi.display.site.page import address
from monosashi.display.site.render import is_web_url
from monosashi.display.site.wording import Language, Wording, digits_apart
from monosashi.errors import UsageError
from monosashi.tools.report.folder import replacing
from monosashi.tools.report.write import Choices, write_report


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_command_replaces_an_earlier_report_with_the_same_bytes_every_time(english, japanese, tmp_path):
    shutil.copytree(english.parent, tmp_path, symlinks=True, dirs_exist_ok=True)
    result = run_cli("report", "--out", tmp_path)
    assert (result.returncode, result.stdout) == (0, f"Report: {tmp_path / 'report' / 'index.html'}\n")
    assert "feedback: the analyst's ratings, comments" in result.stderr
    assert contents(tmp_path / "report") == contents(japanese)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["parquet", "report"]


def test_an_unknown_session_names_the_known_ones(english):
    result = run_cli("report", "--out", english.parent, "--session", "7")
    assert (result.returncode, result.stderr) == (
        2,
        "error: The release has no session 7. It has: 900, 901.\n",
    )


def test_a_release_of_an_older_version_asks_for_a_build(english, tmp_path):
    shutil.copytree(english.parent, tmp_path, symlinks=True, dirs_exist_ok=True)
    (tmp_path / "parquet/parliament/score_intervals.parquet").unlink()
    with pytest.raises(UsageError, match=r"score_intervals.*run `monosashi build` again"):
        write_report(tmp_path, Choices())
    assert contents(tmp_path / "report") == contents(english)


def test_the_folder_may_be_named_before_the_subcommand(examples_out):
    result = run_cli("report", "--out", examples_out, "debate", "moon-cup-final")
    assert result.stdout.startswith("# ディベート"), result.stderr


def write(folder, files):
    with replacing(folder) as draft:
        write_files(draft, files)


def test_a_report_is_replaced_whole_or_not_at_all(tmp_path):
    folder = tmp_path / "report"
    write(folder, {"pages/old.html": "old"})
    (folder / ".DS_Store").touch()
    with pytest.raises(ZeroDivisionError), replacing(folder) as draft:
        write_files(draft, {"pages/half.html": 1 / 0})
    assert [file.name for file in folder.rglob("*.html")] == ["old.html"]
    write(folder, {"pages/new.html": "new"})
    assert [file.name for file in tmp_path.rglob("*.html")] == ["new.html"]


@pytest.mark.parametrize(
    "stranger", ["report", "report/index.html", "report/pages/notes.txt", "report/.git/HEAD"]
)
def test_nothing_is_deleted_that_the_report_did_not_write(tmp_path, stranger):
    if stranger.count("/") > 1:
        write(tmp_path / "report", {"pages/old.html": "old"})
    write_files(tmp_path, {stranger: "mine"})
    with pytest.raises(UsageError, match="did not write"):
        write(tmp_path / "report", {"index.html": "new"})
    assert (tmp_path / stranger).read_text() == "mine"


def test_an_edited_page_stops_the_report(tmp_path):
    write(tmp_path / "report", {"index.html": "old"})
    write_files(tmp_path, {"report/index.html": "mine"})
    with pytest.raises(UsageError, match=r"index\.html would be replaced"):
        write(tmp_path / "report", {"index.html": "new"})
    assert (tmp_path / "report/index.html").read_text() == "mine"


def test_ids_that_a_file_system_would_confuse_get_different_pages():
    keys = [("a",), ("A",), ("a/b",), ("a", "b"), ("a, b",), ("が",), ("か\u3099",), ("",), ("x" * 5000,)]
    assert len({address("case", *key).lower() for key in keys}) == len(keys)


@pytest.mark.parametrize(
    "url",
    ["javascript:x", " https://a.example", "data:text/html,x", "file:///x", "//a.example", "http://", None],
)
def test_only_web_addresses_become_links(url):
    assert is_web_url("HTTPS://a.example/?q=五") and not is_web_url(url)


@pytest.mark.parametrize(
    ("value", "text"),
    [(None, "no evidence"), (0, "0.0"), (-0.0, "0.0"), (0.01, "≈0"), (-1.26, "−1.3"), (1234.5, "+1,234.5")],
)
def test_only_zero_is_written_as_zero(value, text):
    assert Wording(Language.EN, []).number(value, 1, is_signed=True) == text


@pytest.mark.parametrize(
    ("ends", "median", "digits"),
    [
        ([0.14, 2.2], 0.11, 2),
        ([0.0004, 2.2], 0, 4),
        ([0, 2.2], 0, 1),
        ([0.1 + 0.2, 2.2], 0.3, 1),
        ([None, None], 1, 1),
        ([0.1, 2.2], None, 1),
    ],
)
def test_an_end_prints_as_the_median_only_if_it_is(ends, median, digits):
    assert digits_apart(ends, median, 1) == digits


def test_a_given_figure_keeps_all_its_digits():
    texts = [Wording(Language.EN, []).exact(value) for value in (0, 70, 1234567, -8.125, None)]
    assert texts == ["0", "70", "1,234,567", "−8.125", "no evidence"]
