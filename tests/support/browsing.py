"""A browser that records whatever it should not see, and what is asked of every page in it."""

import os
import shutil

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from support.reports import drawn_charts

IS_HARMLESS = "() => !window.ran && !document.images.length"
PHONE = {"width": 390, "height": 740}
_SERIOUS_FAULTS = """async () => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}"""
_TOO_WIDE = """() => [...document.querySelectorAll("html, .table:not(.chart-table .table)")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => element.innerText.slice(0, 60))"""


def unfolded(tab, page):
    tab.goto(page.as_uri())
    tab.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    return drawn_charts(tab)


def serious_faults(tab):
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(AXE_SCRIPT)
    return tab.evaluate(_SERIOUS_FAULTS)


def faults_of(tab, pages):
    """What is too wide or inaccessible on each page that has any such thing, and the charts drawn."""
    faults, drawn = {}, set()
    for page in pages:
        drawn.update(unfolded(tab, page))
        if found := tab.evaluate(_TOO_WIDE) + serious_faults(tab):
            faults[page.name] = found
    return faults, drawn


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
