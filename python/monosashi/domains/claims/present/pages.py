"""The cases with their steps to Gold, the funnel, the worklist, and a page for each case."""

from collections import defaultdict
from collections.abc import Iterator

from monosashi.display.site.page import MAX_PAGES, Page, SearchEntry, address
from monosashi.display.site.section import Request, Section
from monosashi.display.site.tables import MAX_PAGED_ROWS, Groups, Listing, Row, Tables
from monosashi.release.tables import has_table

# A case without core claims has one step, but all of its work lies ahead: its counts are lower bounds.
_CASES = """(
    select
        cases.*, case_rank, first_step.message as next_step,
        coalesce(gold_step_count, 0) as gold_step_count, coalesce(step_count, 0) as step_count,
        core_claim_count = 0 as is_unstarted, coalesce(cases.target_name, case_id) as name,
        case
            when is_gold_strict then 'gold_strict' when is_gold then 'gold'
            else split_part(gold_reason, ':', 1)
        end as standing
    from claims.cases left join (from claims.worklist where step_number = 1) as first_step using (case_id)
)"""
_ORDER = "case_rank, case_id"
# gold_reason is the first condition that fails, so each step loses the cases of one reason.
_FUNNEL = """
    select
        sum(case_count) as cases,
        cases - sum(untagged_case_count) as tagged,
        cases - sum(if(reason = 'no_core_claims', case_count, 0)) as with_core,
        with_core - sum(if(reason = 'unverified_core_claims', case_count, 0)) as verified,
        verified - sum(if(reason = 'contradicting_claims', case_count, 0)) as consistent,
        sum(if(is_gold, case_count, 0)) as gold,
        sum(strict_case_count) as gold_strict
    from claims.summary
"""
_DISPUTES = "is_settled, decides_gold desc, case_id, claim_id nulls first, field"
_PRIVATE = {
    "cases, claims and excerpts of their sources": "claims.cases",
    "reviewers' names and verdicts": "claims.reviews",
}
_SHOWN = "semi join shown_cases using (case_id)"
_TOTALS = "select count(*) as case_count, count(*) filter (is_gold) as gold_count from claims.cases"


def section(request: Request) -> Section:
    tables, words = request.tables, request.words
    totals = tables.one(_TOTALS)
    figures = [
        (words.text("cases", "事例"), words.number(totals.case_count)),
        ("Gold", words.number(totals.gold_count)),
    ]
    private = tables.held(_PRIVATE)
    return Section(
        _pages(tables),
        address("claims"),
        words.text(
            "Which cases are Gold, and what do the others lack?",
            "どの事例がGoldで、ほかの事例には何が足りないか。",
        ),
        figures if private else [],
        rank=30,
        private=private,
    )


def _pages(tables: Tables) -> Iterator[Page]:
    cases = tables.listing(_CASES, _ORDER, MAX_PAGES)
    tables.keep("shown_cases", f"select case_id from {_CASES} order by {_ORDER} limit {MAX_PAGES}")
    worklist = tables.listing(f"claims.worklist {_SHOWN}", "case_rank, step_number", MAX_PAGED_ROWS)
    worklist.total = tables.one("select count(*) as total from claims.worklist").total
    is_newer = has_table(tables.connection, "claims.reviews")
    overview = {"cases": cases, "funnel": vars(tables.one(_FUNNEL)), "worklist": worklist}
    overview["agreement"] = tables.listing("claims.agreement", "level, field") if is_newer else Listing()
    overview["disputes"] = (
        tables.listing("claims.disagreements", _DISPUTES, MAX_PAGED_ROWS) if is_newer else Listing()
    )
    yield Page("claims", overview)

    claims = tables.groups(f"claims.claims {_SHOWN}", "case_id", "is_core desc, claim_index", 200)
    evidence = tables.groups(
        f"(select *, (case_id, claim_id) as claim from claims.evidence {_SHOWN})",
        "claim",
        "evidence_index",
        10,
    )
    steps = tables.groups(f"claims.worklist {_SHOWN}", "case_id", "step_number", 200)
    notes = tables.groups(
        f"claims.findings {_SHOWN} where not is_blocking", "case_id", "severity, claim_id, rule, message", 200
    )
    sources: Groups = defaultdict(Listing)
    disputes: Groups = defaultdict(Listing)
    if is_newer:
        sources = tables.groups(f"claims.sources {_SHOWN}", "case_id", "source_index", 200)
        disputes = tables.groups(f"claims.disagreements {_SHOWN}", "case_id", _DISPUTES, 200)
    for case in cases:
        key = case.case_id
        context = {
            "case": case,
            "claims": claims[key],
            "opposed": _opposed(claims[key]),
            "evidence": evidence,
            "steps": steps[key],
            "notes": notes[key],
            "sources": sources[key],
            "disputes": disputes[key],
        }
        yield Page("case", context, (key,), SearchEntry(case.name, key, [key]))


def _opposed(claims: Listing) -> dict[str, list[Row]]:
    """The claims that each claim contradicts, whichever of the two names the other."""
    return {
        claim.claim_id: [
            other
            for other in claims
            if other.claim_id in (claim.contradictions or ())
            or claim.claim_id in (other.contradictions or ())
        ]
        for claim in claims
    }
