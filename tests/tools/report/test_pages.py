"""What the pages say, read without a browser."""

import re

import pytest
from support.reports import ATTACK, broken_links, one_of_each_kind, page, parsed, report_of, whole, words

from monosashi.core.paths import PROJECT
from monosashi.display.site.page import MAX_PAGES
from monosashi.display.site.wording import Language
from monosashi.tools.report.write import wording


@pytest.mark.slow
@pytest.mark.parametrize("name", ["english", "japanese", "attacked"])
def test_every_link_leads_to_a_page(name, request):
    assert broken_links(request.getfixturevalue(name)) == []


def test_no_page_shows_a_python_value(english, japanese):
    for file in [*english.rglob("*.html"), *japanese.rglob("*.html")]:
        assert not re.search(r"\b(None(?!\.)|True|False|nan|namespace|Decimal)\b|&\w+;", words(file)), file


def test_a_tier_and_an_outcome_are_labelled(english, examples):
    case_id, outcome, tier = examples.rows(
        "select case_id, outcome, assigned_tier from claims.cases where outcome || assigned_tier != ''"
    )[0]
    assert f"Outcome: {outcome} · Editors’ tier: {tier}" in words(page(english, "case", case_id))


def test_every_location_rule_has_its_words():
    terms = wording(Language.JA).terms
    rules = (PROJECT / "seeds/location/location_rules.csv").read_text().splitlines()[1:]
    assert {line.split(",")[0] for line in rules} == terms["location_rule"].keys()
    assert all(len(pair) == 2 for group in terms.values() for pair in group.values())


def test_the_funnel_loses_the_cases_of_each_reason_in_turn(english):
    (funnel,) = parsed(page(english, "claims")).xpath("//@data-rows")
    assert re.findall(r'"value":(\d+)', funnel) == ["8", "5", "5", "4", "3", "2", "1"]


def test_hostile_text_makes_no_element_link_or_file_name(english, attacked):
    def markup(report):
        elements = [element for file in report.rglob("*.html") for element in whole(file).iter()]
        return elements, {element.tag for element in elements}, {n for e in elements for n in e.attrib}

    (elements, tags, attributes), (_, known_tags, known_attributes) = markup(attacked), markup(english)
    assert tags <= known_tags and attributes <= known_attributes
    assert {e.get("src") for e in elements if e.tag == "script"} == {"../assets/site.js", "assets/site.js"}
    links = {element.get("href") for element in elements if element.tag == "a"}
    inside = r"(\.\./|pages/)?([\w-]+\.(html|csv))?(\?[\w.%+=&-]+)?(#[\w-]+)?"
    assert {link for link in links if not re.fullmatch(inside, link, re.ASCII)} == {
        'https://a.example/"onclick="ran=1'
    }
    assert all(
        re.fullmatch(r"[a-z]+(-[0-9a-f]+)?\.(html|csv)", file.name) for file in attacked.glob("pages/*")
    )
    assert all(ATTACK in whole(file).text_content() for file in one_of_each_kind(attacked))
    assert len(list(attacked.rglob("*.html"))) == len(list(english.rglob("*.html")))


def test_a_release_without_data_says_so(examples_out, tmp_path):
    kept = ("quality.release", "quality.parameters")
    report = report_of(examples_out, tmp_path, rewrite=lambda t, _: t not in kept and "from original limit 0")
    assert broken_links(report) == []
    for kind, *key in [("people", "国会"), ("feedback",), ("claims",), ("debates",), ("locations",)]:
        assert "This release holds no such data" in words(page(report, kind, *key))


def test_long_lists_are_cut_and_say_so(examples_out, tmp_path):
    def multiply(table, _):
        many = "select original.* replace (case_id || range as case_id) from original, range(200)"
        return many if table in ("claims.cases", "claims.worklist") else None

    report = report_of(examples_out, tmp_path, rewrite=multiply, domains=["claims"])
    assert broken_links(report) == []
    assert len(list(report.glob("pages/case-*"))) == MAX_PAGES
    assert "All are in the table claims.worklist" in words(page(report, "claims"))
    assert "Showing 1,000 of 1,600. All are in the table claims.cases" in words(page(report, "claims"))


def test_every_chart_has_a_table_and_no_value_is_only_in_a_title(english):
    for file in english.rglob("*.html"):
        root = whole(file)
        assert root.xpath("//*[@title]") == [], file.name
        for chart in root.xpath("//*[@data-chart]"):
            assert chart.xpath("following::table"), file.name
