"""Great Expectations' Data Docs, from disk and in Chromium. They stand here for the browser's fixtures."""

import json

import duckdb
import pytest
from support import write_files
from support.diet import written_question
from support.reports import parsed

from monosashi.build.checks.expectations import run_suite
from monosashi.build.checks.suites import Expectation, Suite
from monosashi.build.outcome import Outcome
from monosashi.build.run_files import write_last_run
from monosashi.core.paths import OutputFolder

pytestmark = pytest.mark.filterwarnings("ignore:.*is deprecated as of GX Core")
TEXT = "<b id=mine>${HOME} &amp; $$5</b><img src=x>"


def test_the_rows_that_failed_a_check_are_two_clicks_away(open_tab, cli, tmp_path):
    questions = [written_question(1), written_question(2, session=2025)]
    data = write_files(tmp_path / "data", {"parliament/written_questions/a.jsonl": questions})
    cli("check", data, "--data-docs", tmp_path / "new/$docs", status=1)

    tab = open_tab(color_scheme="dark")
    tab.goto((tmp_path / "new/$docs/index.html").as_uri())
    assert "1 failed" in tab.locator("#summary").inner_text()
    tab.locator("tr", has_text="Failed").get_by_role("link").click()
    tab.wait_for_url("**/validations/**")
    cells = tab.locator(".failing-rows td").all_inner_texts()
    assert cells == ["parliament/written_questions/a.jsonl", "line 2", "2025"]
    assert tab.locator("header img").evaluate("logo => logo.naturalWidth") > 0
    passed = tab.get_by_text("Dates lie between")
    assert passed.is_visible()
    tab.get_by_label("Failed only").check()
    assert not passed.is_visible() and tab.get_by_text("1 unexpected values found").is_visible()
    tab.get_by_text("Show more info").click()
    assert tab.get_by_text("Great Expectations Version").is_visible()
    tab.get_by_role("link", name="input.raw.parliament_written_questions").click()
    tab.wait_for_url("**/expectations/**")
    assert "less than or equal to 999" in tab.locator("main").inner_text()


@pytest.fixture
def out(tmp_path):
    """The last run failed a suite in which every name and value is markup."""
    declared = [
        ("expect_column_values_to_be_in_set", {"value_set": [f"{TEXT}!"]}, TEXT),
        ("expect_column_values_to_be_in_set", {"value_set": [f"{TEXT}?"]}, None),
        ("expect_column_distinct_values_to_be_in_set", {"value_set": ["a"]}, None),
        ("expect_column_most_common_value_to_be_in_set", {"value_set": ["a"]}, None),
        ("expect_column_mean_to_be_between", {"min_value": 1, "row_condition": f"'{TEXT}' == x"}, None),
    ]
    expectations = [
        Expectation(type=kind, kwargs={"column": TEXT, **arguments}, description=description)
        for kind, arguments, description in declared
    ]
    with duckdb.connect() as work:
        work.execute(f'create table main.t as select ? as "{TEXT}"', [TEXT])
        outcome = Outcome()
        outcome.add(run_suite(work, Suite("output.main.t", tmp_path, "main.t", "output", expectations)))
    list(write_last_run(outcome, OutputFolder(tmp_path / "out")))
    return tmp_path / "out"


def test_text_stays_text_and_no_page_needs_a_script(out, cli, caplog):
    cli("data-docs", "--out", out)
    assert caplog.records == []
    pages = sorted((out / "data_docs").rglob("*.html"))
    assert len(pages) == 3
    for page in pages:
        root = parsed(page)
        assert TEXT in root.text_content()
        assert root.xpath("//b | //script | //main//img") == []
        for link in root.xpath("//@src | //link/@href | //a/@href[not(starts-with(., '#'))]"):
            assert (page.parent / link).is_file() or link == "https://greatexpectations.io"


def test_only_untouched_data_docs_are_replaced(out, cli):
    for _ in range(2):
        cli("data-docs", "--out", out)
    assert "would be replaced" in cli("data-docs", "--out", out, "--to", out / "last_run", status=2)
    (out / "data_docs/index.html").write_text("mine")
    assert "index.html would be replaced" in cli("data-docs", "--out", out, status=2)
    assert (out / "data_docs/index.html").read_text() == "mine"


def test_a_run_without_suites_has_a_first_page_and_no_run_is_an_error(cli, tmp_path):
    assert "Run `monosashi build` first" in cli("data-docs", "--out", tmp_path, status=2)
    write_files(
        tmp_path, {"last_run/validations.json": json.dumps({"summary": ["1 rejected"], "validations": []})}
    )
    cli("data-docs", "--out", tmp_path)
    assert "1 rejected" in (tmp_path / "data_docs/index.html").read_text()
