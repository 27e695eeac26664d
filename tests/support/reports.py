"""Releases altered for the report's tests, and reading what it wrote."""

import json
import re
from functools import cache
from os.path import normpath
from pathlib import Path
from urllib.parse import urlsplit

import duckdb
import lxml.html

from monosashi.core.sql import identifier, literal
from monosashi.display.site.page import address
from monosashi.display.site.wording import Language
from monosashi.tools.report.write import Choices, write_report


def report_of(release, out, language="en", rewrite=None, sessions=(), **choices):
    """`rewrite(table, {column: type})` gives a query over `original`, or None to leave the table as it is."""
    with duckdb.connect() as connection:
        for file in (release / "parquet").glob("*/*.parquet"):
            copy = out / "parquet" / file.parent.name / file.name
            copy.parent.mkdir(parents=True, exist_ok=True)
            original = connection.read_parquet(str(file))
            columns = dict(zip(original.columns, map(str, original.types), strict=True))
            if query := rewrite and rewrite(f"{file.parent.name}.{file.stem}", columns):
                original.query("original", query).write_parquet(str(copy))
            else:
                copy.symlink_to(file)
    return write_report(out, Choices(Language(language), sessions, **choices)).first_page.parent


def parsed(page):
    return lxml.html.parse(page).getroot()


def page(report, kind, *key):
    return report / "pages" / address(kind, *key)


def text(element):
    """As it reads, with a space where a line breaks."""
    spaced = re.sub(
        r"<(br|small)\b", r" <\1", lxml.html.tostring(element, encoding="unicode", with_tail=False)
    )
    return " ".join(lxml.html.fragment_fromstring(spaced).text_content().split())


def words(page):
    return " ".join(whole(page).find("body/main").text_content().split())


def model_of(report, element):
    """What a list's element says of its rows, or else its script."""
    model = json.loads(element.get("data-list"))
    if "script" in model:
        return json.loads((report / "assets" / model["script"]).read_text().partition("=")[2].rstrip(";"))
    return model


def whole(page):
    """A page with all the rows of its lists, also those that a reader must page to."""
    root, report = parsed(page), page.parent.parent if page.parent.name == "pages" else page.parent
    for element in root.xpath("//*[@data-list]"):
        model, (rows,) = model_of(report, element), element.xpath(".//*[@data-rows-here]")
        for row in model["html"]:
            html = "".join(model["texts"][number] for number in row)
            rows.append(lxml.html.fragment_fromstring(html))
    return root


def broken_links(report):
    """The links within the report that lead to no file, or to no part of their page."""
    ids, links = {}, set()
    for page in report.rglob("*.html"):
        root = whole(page)
        ids[page] = {"", *root.xpath("//@id")}
        for url in map(urlsplit, root.xpath("//a[not(@rel)]/@href")):
            links.add((Path(normpath(page.parent / url.path)) if url.path else page, url.fragment))
    assert links
    return sorted(link for link in links if not link[0].is_file() or link[1] not in ids.get(link[0], {""}))


@cache
def one_of_each_kind(report):
    """Few pages that between them show every kind of page, every chart and every class of element."""
    features = {
        file: {file.stem.split("-")[0], *parsed(file).xpath("//@class | //@data-chart")}
        for file in sorted(report.rglob("*.html"), key=lambda file: (-file.stat().st_size, file.name))
    }
    chosen, unseen = [], set().union(*features.values())
    while unseen:
        chosen.append(max(features, key=lambda file: len(features[file] & unseen)))
        unseen -= features[chosen[-1]]
    return chosen


def drawn_charts(tab):
    """Waits until every chart that is in sight shows some mark of its data."""
    tab.wait_for_load_state()
    names = []
    for chart in tab.locator("[data-chart]:visible").all():
        chart.locator("svg .role-mark > [aria-label]").first.wait_for(state="attached")
        names.append(chart.get_attribute("data-chart"))
    return names


ATTACK = """../</script><script>ran=1</script>"'><img src=x onerror=ran=1>{{7*7}}{0}"""
_URLS = ["javascript:ran=1", " JaVaScRiPt:ran=1//https://a.example", 'https://a.example/"onclick="ran=1']
# The release's own codes, on which the report's queries rely. Every other text may come from a user.
_CODES = {"role", "score", "modality", "reason", "side", "lacks", "band", "outcome"}


def hostile(table, columns):
    """The attack goes before and after every text. Ids get it too, and so still join."""
    if table == "quality.parameters":
        return None
    attack = literal(ATTACK)
    texts = {name: identifier(name) for name, kind in columns.items() if kind == "VARCHAR"}
    changed = {name: f"{attack} || {texts[name]} || {attack}" for name in texts.keys() - _CODES}
    for name in (name for name, kind in columns.items() if kind == "VARCHAR[]"):
        changed[name] = f"list_append({identifier(name)}, {attack})"
    if "answer_ids" in columns:
        changed["answer_ids"] = f"[{attack} || id || {attack} for id in answer_ids]"
    if "url" in columns:
        changed["url"] = f"[{', '.join(map(literal, _URLS))}][1 + row_number() over () % {len(_URLS)}]"
    if "judge_id" in columns:  # a chart's label that every JavaScript object has as a property
        inherited = "when 'JUDGE_L' then '__proto__' when 'JUDGE_R' then 'constructor'"
        changed["judge_id"] = f"case judge_id {inherited} else {changed['judge_id']} end"
    selected = (f"{changed.get(name, identifier(name))} as {identifier(name)}" for name in columns)
    return f"select {', '.join(selected)} from original"
