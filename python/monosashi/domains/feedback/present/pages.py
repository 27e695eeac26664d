"""Deviation, candidates, regression and convergence, and a page for each cycle."""

from collections.abc import Iterator

from monosashi.display.site.page import Page, address
from monosashi.display.site.section import Request, Section
from monosashi.display.site.tables import MAX_PAGED_ROWS, MAX_ROWS, Groups, Listing, Tables
from monosashi.domains.feedback.present.progress import progress
from monosashi.release.tables import has_table, with_newer_columns

_MAX_CLAIMS = 2000
# Rounded, so that the chart stays small however many claims there are.
_RATINGS = """
    select 5 * round(ai_confidence / 5) as ai, 5 * round(y_confidence / 5) as analyst, count(*) as claims
    from feedback.evaluations where deviation is not null group by all order by all
"""
_WORSENED = "feedback.regression_claims where abs(deviation) > abs(baseline_deviation)"
_SHOWN = f"semi join (from feedback.cycles order by cycle desc limit {MAX_ROWS}) using (cycle)"
_PRIVATE = {
    "the analyst's ratings, comments and decisions": "feedback.cycles",
    "tickers and the AI's claims": "feedback.cycles",
    "proposed rules and thresholds": "feedback.kb_candidates",
    "the knowledge base's versions, with the ratings of their regression tests": "feedback.kb_versions",
}
_TOTALS = """
    select
        count(*) as cycle_count, arg_max_null(mean_abs_deviation, cycle) as last_deviation,
        (select count(*) from feedback.kb_versions) as version_count
    from feedback.cycles
"""


def section(request: Request) -> Section:
    tables, words = request.tables, request.words
    totals = tables.one(_TOTALS)
    figures = [
        (words.text("cycles", "サイクル"), words.number(totals.cycle_count)),
        (words.text("latest mean gap", "直近の平均乖離"), words.number(totals.last_deviation, 1)),
    ]
    has_data = totals.cycle_count or totals.version_count
    return Section(
        _pages(tables),
        address("feedback"),
        words.text("Is the AI learning the analyst’s judgement?", "AIはアナリストの判断に近づいているか。"),
        figures if has_data else [],
        rank=20,
        private=tables.held(_PRIVATE),
    )


def _pages(tables: Tables) -> Iterator[Page]:
    cycles = tables.listing("feedback.cycles", "cycle desc")
    cycles.reverse()
    growth, links = _growth(tables)
    overview = {
        "growth": growth,
        "progress": progress(cycles, _target(tables)),
        "summary": tables.rows("from feedback.summary"),
        "cycles": cycles,
        "ratings": tables.rows(_RATINGS),
        "candidates": tables.listing(
            with_newer_columns("feedback.kb_candidates", already_in="varchar"),
            "y_approval_status != 'pending', cycle, candidate_id",
        ),
        "sources": tables.groups("feedback.kb_candidate_sources", "candidate_id", "cycle, evaluation_id", 10),
        "regressions": tables.groups("feedback.regressions", "kb_version", "status"),
        "versions": {
            row.kb_version: row for row in tables.rows("from feedback.kb_versions order by position desc")
        },
        "worsened": tables.groups(
            _WORSENED, "kb_version", "abs(baseline_deviation) - abs(deviation), ticker, claim_id", 10
        ),
        "findings": tables.listing(
            "feedback.findings", "kind, cycle, ticker, claim_id, kb_version, detail", MAX_PAGED_ROWS
        ),
    }
    yield Page("feedback", overview)

    sheets = tables.groups(f"feedback.sheets {_SHOWN}", "cycle", "ticker", 100)
    evaluations = tables.groups(
        f"feedback.evaluations {_SHOWN}", "cycle", "abs(deviation) desc, evaluation_id", _MAX_CLAIMS
    )
    for row in cycles:
        context = {"cycle": row, "sheets": sheets[row.cycle], "evaluations": evaluations[row.cycle]}
        yield Page("cycle", context | {"links": links[row.cycle]}, (row.cycle,))


def _target(tables: Tables) -> float:
    return float(
        tables.one("from quality.parameters where name = 'feedback_parameters.converged_deviation'").value
    )


def _growth(tables: Tables) -> tuple[Listing, Groups]:
    """The cycles in which the analyst rated growth links, and those ratings. An older release has none."""
    if not has_table(tables.connection, "feedback.ratings"):
        return Listing(), Groups(Listing)
    cycles = tables.listing(
        "feedback.convergence where measure = 'growth_link' and rated_count > 0", "cycle desc"
    )
    cycles.reverse()
    rated = f"feedback.ratings {_SHOWN} where measure = 'growth_link' and is_on_sheet"
    return cycles, tables.groups(rated, "cycle", "abs(deviation) desc, evaluation_id", _MAX_CLAIMS)
