"""Stated against allowed verdicts, and a page for each site report."""

from collections.abc import Iterator

from monosashi.display.site.page import MAX_PAGES, Page, SearchEntry, address
from monosashi.display.site.section import Request, Section
from monosashi.display.site.tables import Tables
from monosashi.release.tables import has_table

_MAX_ROWS = 1000
_ORDER = "is_valid, researched_on desc, report_id"
_RULES = "(select rule, count(distinct report_id) as report_count from location.findings group by rule)"
# The tables of a report's page, each with its order.
_PARTS = {
    "gates": "rating desc",
    "findings": "severity, rule, subject, message",
    "statements": "kind != 'axis', kind, length(subject), subject",
    "metrics": "baseline_id, length(subject), subject",
    "charts": "subject",
    "sources": "source_index",
    "checklist": "next_step, kind = 'source', kind, length(subject), subject, question_number",
}
_PRIVATE = {"site addresses, the businesses planned there and the text of their reports": "location.reports"}
_TOTALS = """
    select count(*) as report_count, count(*) filter (not is_valid) as invalid_count from location.reports
"""


def section(request: Request) -> Section:
    tables, words = request.tables, request.words
    totals = tables.one(_TOTALS)
    figures = [
        (words.text("reports", "診断"), words.number(totals.report_count)),
        (words.text("with errors", "エラーあり"), words.number(totals.invalid_count)),
    ]
    return Section(
        _pages(tables),
        address("locations"),
        words.text(
            "Does a site report’s evidence allow its verdict?", "立地診断の結論は、根拠に見合っているか。"
        ),
        figures if totals.report_count else [],
        rank=45,
        private=tables.held(_PRIVATE),
    )


def _pages(tables: Tables) -> Iterator[Page]:
    reports = tables.listing("location.reports", _ORDER, MAX_PAGES)
    yield Page("locations", {"reports": reports, "rules": tables.listing(_RULES, "report_count desc, rule")})

    tables.keep(
        "shown_reports", f"select report_id from location.reports order by {_ORDER} limit {MAX_PAGES}"
    )
    parts = {
        name: tables.groups(
            f"location.{name} semi join shown_reports using (report_id)", "report_id", by, _MAX_ROWS
        )
        for name, by in _PARTS.items()
        if has_table(tables.connection, f"location.{name}")
    }
    for report in reports:
        key = report.report_id
        context = {"report": report, "charts": []} | {name: groups[key] for name, groups in parts.items()}
        yield Page(
            "location", context, (key,), SearchEntry(report.address, report.business, [report.business, key])
        )
