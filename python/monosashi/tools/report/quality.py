"""Files, rejects, contract results and changed parameters."""

from collections.abc import Iterator

from monosashi.display.site.page import Page, address
from monosashi.display.site.section import Request, Section
from monosashi.display.site.tables import MAX_PAGED_ROWS, Tables

_FOLDERS = """(
    select
        domain, count(*) as file_count, count(*) filter (status = 'skipped') as skipped_count,
        sum(records_accepted) as accepted, sum(records_duplicate) as duplicate,
        sum(records_rejected) as rejected
    from quality.files group by domain
)"""
# In an older release, a cause may give the seeds' path on the machine that built it.
_REJECTS = """(
    select * replace (regexp_replace(cause, '; see [^;]+ for the names', '', 'g') as cause)
    from quality.rejects
)"""
_PRIVATE = {
    "the names of input files": "quality.files",
    "values from rejected records": "quality.rejects",
    "values that made a check warn": "quality.checks where status = 'warned'",
    "the parameters that you changed": "quality.parameters where is_overridden",
}
_TOTALS = """
    select
        (select count(*) from quality.files) as file_count,
        (select count(*) from quality.files where status = 'skipped') as skipped_count,
        (select count(*) from quality.rejects) as reject_count,
        (select count(*) from quality.checks where status = 'warned') as warning_count
"""


def section(request: Request) -> Section:
    tables, words = request.tables, request.words
    totals = tables.one(_TOTALS)
    notice = words.text(
        "Records rejected and left out: {rejects}. Checks that warned: {warnings}.",
        "除外されたレコードは{rejects}件、警告の出た検査は{warnings}件です。",
        rejects=totals.reject_count,
        warnings=totals.warning_count,
    )
    figures = [
        (words.text("files", "ファイル"), words.number(totals.file_count)),
        (words.text("skipped", "読み飛ばし"), words.number(totals.skipped_count)),
        (words.text("rejected records", "除外レコード"), words.number(totals.reject_count)),
    ]
    return Section(
        _pages(tables),
        address("quality"),
        words.text(
            "What was read, what was left out, and did the checks pass?",
            "何を読み、何を除いたか。検査は通ったか。",
        ),
        figures,
        rank=100,
        notice=notice if totals.reject_count or totals.warning_count else None,
        private=tables.held(_PRIVATE),
    )


def _pages(tables: Tables) -> Iterator[Page]:
    context = {
        "folders": tables.listing(_FOLDERS, "domain"),
        "files": tables.listing(
            "quality.files", "records_rejected > 0 desc, status = 'read', path", MAX_PAGED_ROWS
        ),
        "rejects": tables.listing(_REJECTS, "is_at_fault desc, path, place, cause", MAX_PAGED_ROWS),
        "checks": tables.listing(
            "quality.checks", "status != 'warned', status, stage, suite, expectation, subject", MAX_PAGED_ROWS
        ),
        "overrides": tables.listing("quality.parameters where is_overridden", "name"),
    }
    yield Page("quality", context)
