"""Searching, filtering, sorting and paging, on a made-up site whose right answers are known."""

import re
from datetime import date, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect
from support import write_files

from monosashi.display.site.lists import list_address
from monosashi.display.site.page import Page
from monosashi.display.site.render import Renderer
from monosashi.display.site.tables import Row
from monosashi.display.site.wording import Language
from monosashi.tools.report.assets import assets
from monosashi.tools.report.write import wording

TEMPLATE = """
{% extends "_base.html" %}{% import "_parts.html" as ui %}{% set domain = none %}
{% block main %}
{{ ui.switch("Session", [("new.html", "217"), ("old.html", "216")], here) }}
{% call(row) ui.list("all", rows, [Column("Name", "name"), Column("Share", "share", "is_thin")],
                     search="Search", find=["name", "aliases"], anchor="id", size=10,
                     filters=[Choice("Party", "parties", {"b": "Blue"}), Dates("Due", "due_on")]) %}
<td><a href="old.html">{{ row.name }}</a></td>{{ ui.share(row.share) }}
{% endcall %}
<details><summary>More</summary>
{% call(row) ui.list("few", rows[:3], [Column("By name", "name")], "Find", ["name"], cards=true) %}
{{ row.name }}
{% endcall %}
</details>
{% call(row) ui.list("hints", rows, search="Suggest", find=["name", "aliases"], suggests=true) %}
{{ row.name }}
{% endcall %}
{% endblock %}
"""
FIRST_DAY = date(2025, 1, 1)


def row(number, **changes):
    usual = {
        "id": f"row-{number}",
        "name": f"Row {number}",
        "aliases": [],
        "share": number / 1000,
        "is_thin": False,
        "parties": [[], ["a"], ["a", "b"]][number % 3],
        "due_on": FIRST_DAY + timedelta(number),
    }
    return Row(**usual | changes)


ROWS = [
    *map(row, range(300)),
    row(300, name="Thin high", share=1, is_thin=True, due_on=None),
    row(301, name="Thin low", share=-1, is_thin=True),
    row(302, name="Unknown", share=None),
    row(303, name="長" * 100 + "高市"),
    row(304, name="髙市", aliases=["たかいち", "東京都1区", None]),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("lists"), {"list.html": TEMPLATE})
    words = wording(Language.EN, ())
    shared = {"site": Row(name="Site", credit=None), "release": Row(package_version=1, digest="")}
    renderer = Renderer(words, [folder], shared | {"sections": {}})
    for name, rows in [("new.html", ROWS), ("old.html", [row(1), row(2, parties=["c"])])]:
        write_files(folder, {f"pages/{name}": renderer.render(Page("list", {"rows": rows, "here": name}))})
    files = [*renderer.lists.scripts.items(), *assets(words, (), {"髙": "高", "東京都": "東京"})]
    return write_files(folder, {f"assets/{name}": content.decode() for name, content in files})


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def visit(open_tab, folder):
    def visit(page="new.html", root=None):
        tab = open_tab(root)
        tab.goto(f"{root or folder.as_uri()}/pages/{page}")
        return tab

    return visit


@pytest.fixture(params=["disk", "http"])
def root(request):
    return request.getfixturevalue("served") if request.param == "http" else None


def shows(tab, names):
    expect(tab.locator("#all tbody a")).to_have_text([f"Row {n}" if isinstance(n, int) else n for n in names])


def press(tab, name):
    tab.get_by_role("button", name=name).first.click()


def test_the_state_of_each_list_holds_on_reload_on_back_and_in_a_new_tab(visit, root):
    tab = visit(root=root)
    tab.get_by_label("Search").fill("row 1")
    tab.get_by_label("Party").select_option(label="Blue")
    tab.get_by_label("Due up to").fill(str(FIRST_DAY + timedelta(200)))
    press(tab, "Share")
    expect(tab.locator("th[aria-sort=descending]")).to_have_text("Share")
    press(tab, "Next")
    tab.get_by_text("More").click()
    tab.get_by_label("Find").fill("2")
    matching = [number for number in range(200, 0, -1) if "1" in str(number) and number % 3 == 2]

    def holds(tab):
        shows(tab, matching[10:20])
        expect(tab.locator("#few li:visible")).to_have_text(["Row 2"])
        expect(tab.get_by_label("Search")).to_have_value("row 1")
        expect(tab.get_by_label("Party")).to_have_value("b")
        expect(tab.locator("#all output")).to_have_text(f"{len(matching)} found")

    holds(tab)
    tab.reload()
    holds(tab)
    tab.locator("#all tbody a").first.click()
    tab.wait_for_url("**/old.html")
    tab.go_back()
    holds(tab)
    holds(visit(tab.url.rpartition("/")[2], root))


def test_back_and_forward_within_a_page_bring_their_own_state(visit):
    tab = visit("new.html?all.q=299")
    tab.get_by_text("Skip to the content").press("Enter")
    tab.get_by_label("Search").fill("298")
    shows(tab, [298])
    tab.go_back()
    shows(tab, [299])
    expect(tab.get_by_label("Search")).to_have_value("299")
    expect(tab.locator(".switch a").last).to_have_attribute("href", re.compile(r"\?all\.q=299$"))
    tab.go_forward()
    shows(tab, [298])


def test_a_switch_carries_the_state_and_the_address_follows_later_changes(visit):
    tab = visit("new.html?all.parties=b&all.page=2")
    tab.get_by_text("Session").press("Enter")
    tab.keyboard.press("ArrowDown")
    assert "new.html" in tab.url
    tab.get_by_role("link", name="216").click()
    tab.wait_for_url("**/old.html?all.parties=b")
    expect(tab.locator("#all output")).to_have_text("Nothing matches")  # no party b in that session
    tab.get_by_label("Party").select_option("c")
    shows(visit(tab.url.rpartition("/")[2]), [2])


def test_a_search_looks_at_the_declared_fields_whole_and_at_nothing_else(visit):
    tab = visit()
    for typed, names in [
        ("高市", [ROWS[303].name, "髙市"]),
        ("evidence", []),
        ("ﾀｶｲﾁ　東京１", ["髙市"]),
        ("京都", []),
        ("ＲＯＷ299", [299]),
        ("いち東京", []),
    ]:
        tab.get_by_label("Search").fill(typed)
        shows(tab, names)
    assert tab.evaluate("folded('佐々木 三ッ林') === folded('佐佐木三ツ林')")
    tab.get_by_label("Suggest").fill("高市")
    expect(tab.locator("#hints li")).to_have_text(["髙市", ROWS[303].name])


def test_thin_rows_and_then_missing_values_come_last_in_both_directions(visit):
    tab = visit("new.html?all.page=all")
    names = tab.locator("#all tbody a")
    for first, last in [
        ("髙市", ["Thin high", "Thin low", "Unknown"]),
        ("Row 0", ["Thin low", "Thin high", "Unknown"]),
    ]:
        press(tab, "Share")
        expect(names.first).to_have_text(first)
        expect(names).to_have_count(len(ROWS))
        assert names.all_inner_texts()[-3:] == last


def test_a_range_of_dates_holds_its_ends_and_no_row_without_a_date(visit):
    state = {"due_on.from": FIRST_DAY + timedelta(299), "due_on.to": FIRST_DAY + timedelta(301)}
    shows(visit(list_address("new.html", "all", **state)), [299, "Thin low"])


def test_a_link_to_a_row_turns_to_its_page_past_any_filter(visit):
    tab = visit("new.html?all.q=thin#row-257")
    expect(tab.locator("#row-257")).to_be_in_viewport()
    shows(tab, range(250, 260))


def test_nonsense_in_the_address_breaks_nothing(visit):
    shows(visit("new.html?all.sort=constructor&all.page=-7&all.due_on.to=x#%"), range(10))
    shows(visit("new.html?all.page=999"), [each.name for each in ROWS[300:]])


def test_a_long_list_loads_its_rows_only_when_used(visit, folder):
    tab = visit()
    shows(tab, range(10))
    assert tab.locator("script[src*='list-']").count() == 0
    assert "Row 11" not in (folder / "pages/new.html").read_text()
