"""Every kind of page as a reader meets it, in Chromium."""

from urllib.parse import urlencode

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect
from support.reports import ATTACK, drawn_charts, one_of_each_kind

from monosashi import domains
from monosashi.display.site.page import address

PHONE = {"width": 390, "height": 740}
_SERIOUS_FAULTS = """async (options) => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...options });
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


def serious_faults(tab, **options):
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(AXE_SCRIPT)
    return tab.evaluate(_SERIOUS_FAULTS, options)


def test_every_kind_of_page_fits_a_phone_and_is_accessible_dark_and_light(open_tab, japanese, troubled):
    tab, drawn, faults = open_tab(viewport=PHONE), set(), {}
    pages = [page for page in one_of_each_kind(japanese) if page.name != "quality.html"]
    for page in [*pages, troubled / "pages/quality.html"]:
        tab.emulate_media(color_scheme="dark")
        drawn.update(unfolded(tab, page))
        found = tab.evaluate(_TOO_WIDE) + serious_faults(tab)
        tab.emulate_media(color_scheme="light")
        if found := found + serious_faults(tab, runOnly=["color-contrast", "link-in-text-block"]):
            faults[page.name] = found
    assert faults == {}
    assert drawn == {name for module in domains.modules("present.charts").values() for name in module.CHARTS}


def test_axe_sees_a_fault(open_tab, english):
    tab = open_tab()
    tab.goto((english / "index.html").as_uri())
    tab.evaluate("document.querySelector('h1').style.color = 'var(--line)'")
    assert [fault.split(":")[0] for fault in serious_faults(tab)] == ["color-contrast"]


def test_a_drawn_chart_follows_the_page_into_dark_mode(open_tab, english):
    tab = open_tab()
    unfolded(tab, english / "pages/claims.html")
    colours = """() => [
        getComputedStyle(document.body).backgroundColor,
        getComputedStyle(document.querySelector(".role-mark path")).fill,
        getComputedStyle(document.querySelector(".role-axis-label text")).fill,
    ].map((colour) => Number(colour.match(/\\d+/g)[1]) > 128)"""
    assert tab.evaluate(colours) == [True, False, False]
    tab.emulate_media(color_scheme="dark")
    assert tab.evaluate(colours) == [False, True, True]


def test_the_first_tab_stop_skips_the_menu(open_tab, english):
    tab = open_tab()
    tab.goto((english / "index.html").as_uri())
    for key in ("Tab", "Enter", "Tab"):
        tab.keyboard.press(key)
    assert tab.evaluate("document.activeElement.closest('main') !== null")


def test_a_link_opens_the_fold_that_it_leads_to(open_tab, english):
    tab = open_tab(viewport=PHONE)
    tab.goto(f"{(english / 'pages' / address('location', 'mihon-cafe')).as_uri()}#checklist")
    expect(tab.locator("#checklist article").first).to_be_in_viewport()


@pytest.mark.parametrize(("page", "is_loaded"), [("pages/feedback.html", True), ("index.html", False)])
def test_only_a_page_with_a_chart_loads_the_library(open_tab, english, page, is_loaded):
    tab = open_tab()
    unfolded(tab, english / page)
    assert bool(tab.locator("script[src$='vega.js']").count()) == is_loaded


def test_the_chosen_panel_is_drawn_and_kept(open_tab, english):
    tab = open_tab()
    tab.goto((english / "pages" / address("topic", "mihon_tram")).as_uri())
    tab.locator("[data-panels]").select_option(index=1)
    tab.reload()
    assert [panel.is_visible() for panel in tab.locator("[data-panel]").all()] == [False, True]
    assert "arrows" in drawn_charts(tab)


def test_hostile_text_runs_nothing_even_without_the_security_policy(open_tab, attacked):
    tab, is_harmless = open_tab(bypass_csp=True), "() => !window.ran && !document.images.length"
    for page in one_of_each_kind(attacked):
        unfolded(tab, page)
        assert tab.evaluate(is_harmless), page.name

    tab.goto((attacked / "index.html").as_uri())  # its rows come from a script
    tab.get_by_role("searchbox").fill(ATTACK)
    expect(tab.locator("#find li").first).to_contain_text(ATTACK)
    tab.goto(f"{(attacked / 'pages/claims.html').as_uri()}?{urlencode({'cases.standing': ATTACK})}")
    expect(tab.locator("#cases option:checked")).to_have_text(ATTACK)
    assert tab.evaluate(is_harmless)
