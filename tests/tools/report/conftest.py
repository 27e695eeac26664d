"""Reports of the examples' release, and a browser that records whatever it should not see."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.reports import hostile, report_of


@pytest.fixture(scope="session")
def english(examples_out, tmp_path_factory):
    return report_of(examples_out, tmp_path_factory.mktemp("english"))


@pytest.fixture(scope="session")
def japanese(examples_out, tmp_path_factory):
    return report_of(examples_out, tmp_path_factory.mktemp("japanese"), "ja")


@pytest.fixture(scope="session")
def attacked(examples_out, tmp_path_factory):
    return report_of(examples_out, tmp_path_factory.mktemp("attacked"), rewrite=hostile)


_TROUBLES = {
    "quality.rejects": """
        from original union all by name
        select
            'claims/cases.json' as path, 'line ' || range as place, 'case-' || range as unit,
            'claims[0].is_core' as field, repeat('x', 60) as value, true as is_at_fault,
            'not a yes or no; write true or false' as cause
        from range(120)
    """,
    "quality.files": """
        from original union all by name
        select 'claims/cases.json' as path, 'claims' as domain, 'rejected' as status, 120 as records_rejected
    """,
    "quality.checks": """
        from original union all by name
        select
            'claims.cases' as suite, 'expect_column_values_to_be_between' as expectation, 'warned' as status,
            'Core claims are few; over 20 in many cases suggests that every claim was marked core. '
            || 'Found: 25; 31. Affects the Gold flags, the worklist and the summary.' as detail
    """,
}


@pytest.fixture(scope="session")
def troubled(examples_out, tmp_path_factory):
    """Of a release with rejected records and a check that warned."""
    out = tmp_path_factory.mktemp("troubled")
    return report_of(examples_out, out, "ja", lambda table, _: _TROUBLES.get(table), domains=["claims"])


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on the PATH")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def open_tab(browser):
    """A test fails if one of its tabs logs anything, throws, or asks for something outside the report."""
    faults, tabs = [], []

    def open_tab(server=None, **options):
        tab = browser.new_page(offline=not server, **options)
        tab.set_default_timeout(120_000)
        tab.on("console", lambda message: faults.append((tab.url, message.text)))
        tab.on("pageerror", lambda error: faults.append((tab.url, error.message)))
        tab.on(
            "request", lambda request: request.url.startswith(server or "file:") or faults.append(request.url)
        )
        tabs.append(tab)
        return tab

    yield open_tab
    for tab in tabs:
        tab.close()
    assert faults == []
