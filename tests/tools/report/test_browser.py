"""Every kind of page as a reader meets it, in Chromium."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from support.browsing import IS_HARMLESS, PHONE, faults_of, serious_faults, unfolded
from support.reports import ATTACK, drawn_charts, one_of_each_kind, parsed

from monosashi import domains
from monosashi.display.site.page import address


def test_every_kind_of_page_fits_a_phone_and_is_accessible_in_dark_mode(open_tab, japanese, troubled):
    """tests/long/test_report_pages.py has light mode, a desktop and English."""
    pages = [page for page in one_of_each_kind(japanese) if page.name != "quality.html"]
    tab = open_tab(viewport=PHONE, color_scheme="dark")
    faults, drawn = faults_of(tab, [*pages, troubled / "pages/quality.html"])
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
    """Where a script draws the text. test_pages.py reads the markup of all pages."""
    tab = open_tab(bypass_csp=True)
    charts = {
        name: page for page in one_of_each_kind(attacked) for name in parsed(page).xpath("//@data-chart")
    }
    for page in set(charts.values()):
        unfolded(tab, page)
        assert tab.evaluate(IS_HARMLESS), page.name

    tab.goto((attacked / "index.html").as_uri())  # its rows come from a script
    tab.get_by_role("searchbox").fill(ATTACK)
    expect(tab.locator("#find li").first).to_contain_text(ATTACK)
    tab.goto(f"{(attacked / 'pages/claims.html').as_uri()}?{urlencode({'cases.standing': ATTACK})}")
    expect(tab.locator("#cases option:checked")).to_have_text(ATTACK)
    assert tab.evaluate(IS_HARMLESS)
