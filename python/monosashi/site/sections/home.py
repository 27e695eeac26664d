"""The first page, and what every page shows."""

from monosashi.site.page import Page
from monosashi.site.sections.adaptation import INDEX_AXES
from monosashi.site.sections.sessions import Sessions
from monosashi.site.tables import Row, Tables

_HEADLINES = """
    select
        (select count(distinct member_id) from parliament.member_scores) as member_count,
        (select count(*) from parliament.exchanges) as exchange_count,
        (select count(*) from parliament.opinion_topics) as topic_count,
        (select count(*) from feedback.cycles) as cycle_count,
        (select arg_max_null(mean_abs_deviation, cycle) from feedback.cycles) as last_deviation,
        (select count(*) from claims.cases) as case_count,
        (select count(*) from claims.cases where is_gold) as gold_count,
        (select count(*) from debate.debates) as debate_count,
        (select count(*) from debate.judges) as judge_count,
        (select count(*) from location.reports) as report_count,
        (select count(*) from location.reports where not is_valid) as invalid_count,
        (select count(*) from quality.files) as file_count,
        (select count(*) from quality.files where status = 'skipped') as skipped_count,
        (select count(*) from quality.rejects) as reject_count,
        (select count(*) from quality.checks where status = 'warned') as warning_count
"""


def shared(tables: Tables, sessions: Sessions) -> dict[str, object]:
    parameters = tables.rows("select name, value from quality.parameters where seed like '%parameters'")
    return {
        "release": tables.one("from quality.release"),
        "parameters": {row.name: row.value for row in parameters},
        "kanji_pairs": "".join(variant + common for variant, common in tables.common_kanji().items()),
        "sessions": sessions,
        "index_axes": {row.axis for row in tables.rows(INDEX_AXES)},
    }


def page(tables: Tables, findable: list[Row]) -> Page:
    return Page("home", {"all": tables.one(_HEADLINES), "findable": findable})
