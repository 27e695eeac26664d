"""The report as a reader meets it: in Chromium, from disk."""

from support.reports import ATTACK, one_of_each_kind

from monosashi import domains
from monosashi.display.site.page import address

PHONE = {"width": 360, "height": 740}


def drawn_charts(tab):
    """Waits until every chart that is in sight shows some mark of its data."""
    tab.wait_for_load_state()
    names = []
    for chart in tab.locator("[data-chart]:visible").all():
        chart.locator("svg .role-mark > [aria-label]").first.wait_for(state="attached")
        names.append(chart.get_attribute("data-chart"))
    return names


def listed(tab):
    return tab.locator("tr[data-row]:visible td:first-child a").all_inner_texts()


def test_a_search_leads_to_the_words_behind_a_score_in_two_clicks(open_tab, english, examples):
    tab = open_tab()
    tab.goto((english / "index.html").as_uri())
    assert tab.evaluate("folded('佐々木 三ッ林 髙峯') === folded('佐佐木三ツ林高峰')")
    tab.get_by_role("searchbox").fill("ミホン ﾊﾅｺ")
    assert tab.locator("li:visible a").all_inner_texts() == ["見本花子"]

    tab.get_by_role("link", name="見本花子").click()
    tab.wait_for_url("**/member-*")
    assert drawn_charts(tab) == ["positions", "indicator", "steps"]

    tab.get_by_role("link", name="How it was scored").first.click()
    tab.wait_for_url("**/exchange-*")
    ((question_id, url),) = examples.rows(
        "select question_id, url from parliament.exchanges "
        "where member_id = '衆-見本花子' and session = 901 and is_credited order by svdp desc limit 1"
    )
    assert tab.url.endswith(address("exchange", question_id))
    assert tab.get_by_role("link", name="Official record").first.get_attribute("href") == url
    facts = examples.column("select fact from parliament.facts where utterance_id = ?", question_id)
    marked = tab.locator("blockquote").first.locator("mark").all_inner_texts()
    assert marked and set(marked) <= set(facts)


def test_members_are_filtered_and_sorted(open_tab, english, examples):
    def names(condition, order="reading"):
        return examples.column(
            "select s.member_name from parliament.member_scores s join parliament.members using (member_id) "
            f"where {condition} order by {order}"
        )

    tab = open_tab()
    tab.goto((english / "index.html").as_uri())
    tab.locator("header").get_by_role("link", name="Parliament").click()
    tab.wait_for_url("**/members-*")
    assert listed(tab) == names("session = 901")

    scored = names("session = 901 and p1 is not null", "p1 desc")
    tab.get_by_role("button", name="P1").click()
    assert listed(tab)[: len(scored)] == scored
    tab.get_by_role("button", name="P1").click()
    assert listed(tab)[: len(scored)] == scored[::-1]  # no evidence is last again, not lowest

    tab.locator("[name=house]").select_option("衆議院")
    tab.locator("[name=faction]").select_option("見本党")
    chosen = "s.house = '衆議院' and s.faction = '見本党'"
    assert set(listed(tab)) == set(names(f"session = 901 and {chosen}"))

    tab.locator("[data-jump]").select_option(label="900")
    tab.wait_for_url(f"**/{address('members', 900)}#*")
    tab.locator("tr[hidden]").first.wait_for(state="attached")
    assert listed(tab) == names(f"session = 900 and {chosen}")
    tab.get_by_role("searchbox").fill("nobody")
    assert (listed(tab), tab.locator("output").inner_text()) == ([], "Nothing matches")


def test_every_kind_of_page_fits_a_phone_and_every_kind_of_chart_is_drawn(open_tab, japanese):
    tab, drawn = open_tab(viewport=PHONE), set()
    for page in one_of_each_kind(japanese):
        tab.goto(page.as_uri())
        drawn.update(drawn_charts(tab))
        assert tab.evaluate("() => document.documentElement.scrollWidth") <= PHONE["width"], page.name
    assert drawn == {name for module in domains.modules("present.charts").values() for name in module.CHARTS}


def test_another_window_of_a_field_is_drawn_when_chosen(open_tab, english):
    tab = open_tab()
    tab.goto((english / "pages" / address("topic", "mihon_tram")).as_uri())
    tab.locator("[data-panels]").select_option(index=1)
    assert [panel.is_visible() for panel in tab.locator("[data-panel]").all()] == [False, True]
    assert "arrows" in drawn_charts(tab)


def test_hostile_text_runs_nothing_even_without_the_security_policy(open_tab, attacked):
    tab = open_tab(bypass_csp=True)
    for page in one_of_each_kind(attacked):
        tab.goto(page.as_uri())
        if "responders" in drawn_charts(tab):
            tab.locator("svg .role-mark > path").last.hover(force=True)
            tooltip = tab.locator("#vg-tooltip-element.visible")
            assert ATTACK in tooltip.inner_text()
        assert ATTACK in tab.locator("main").text_content(), page.name
        assert tab.evaluate("() => [window.ran, document.images.length]") == [None, 0], page.name
