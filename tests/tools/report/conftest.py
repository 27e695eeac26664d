"""Reports of the examples' release, and a browser that records whatever it should not see."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright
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


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def open_tab(browser):
    """A test fails if one of its tabs logs anything, throws, or asks for something that is not a file."""
    faults, tabs = [], []

    def open_tab(**options):
        tab = browser.new_page(offline=True, **options)
        tab.set_default_timeout(120_000)
        tab.on("console", lambda message: faults.append((tab.url, message.text)))
        tab.on("pageerror", lambda error: faults.append((tab.url, error.message)))
        tab.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        tabs.append(tab)
        return tab

    yield open_tab
    for tab in tabs:
        tab.close()
    assert faults == []
