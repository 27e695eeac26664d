"""A page for each exchange that a member's or a responder's page leads to."""

from collections.abc import Iterator, Mapping

from monosashi.display.site.page import Page
from monosashi.display.site.tables import Row, Tables
from monosashi.domains.parliament.present.quotes import Speeches

Exchanges = Mapping[str, Row]
_QUOTED_PRECEDENTS = 3
_SHOWN = "semi join shown_exchanges using (question_id)"
UTTERANCE_IDS = f"""
    select question_id from shown_exchanges
    union select answer_id from parliament.answers {_SHOWN}
    union select answer_id from parliament.requests {_SHOWN}
    union select answer_id from parliament.answer_elements {_SHOWN}
    union select precedent_id from parliament.precedents {_SHOWN} where rank <= {_QUOTED_PRECEDENTS}
"""


def choose(tables: Tables, question_ids: str) -> None:
    tables.keep(
        "shown_exchanges",
        f"""
        select
            exchanges.* exclude (question_core, answer_core),
            (select any_value(member_name) from shown_members m where m.member_id = exchanges.member_id)
                as member_name
        from parliament.exchanges where question_id in ({question_ids})
        """,
    )


def read(tables: Tables) -> Exchanges:
    """Each exchange with its requests, answers and precedents, and each request with its elements."""
    requests = tables.groups(f"parliament.requests {_SHOWN}", "question_id", "request_number", 100)
    elements = tables.groups(
        f"(select *, (question_id, request_number) as request from parliament.answer_elements {_SHOWN} "
        "where is_counted)",
        "request",
        "score desc, element, answer_id, kind",
        30,
    )
    answers = tables.groups(f"parliament.answers {_SHOWN}", "question_id", "answer_id")
    precedents = tables.groups(
        f"(select *, rank <= {_QUOTED_PRECEDENTS} as is_quoted from parliament.precedents {_SHOWN})",
        "question_id",
        "rank",
        10,
    )
    exchanges = {row.question_id: row for row in tables.rows("from shown_exchanges order by question_id")}
    for key, exchange in exchanges.items():
        exchange.requests, exchange.answers, exchange.precedents = (
            requests[key],
            answers[key],
            precedents[key],
        )
        for request in exchange.requests:
            request.elements = elements[key, request.request_number]
    return exchanges


def pages(exchanges: Exchanges, speeches: Speeches) -> Iterator[Page]:
    for key, exchange in exchanges.items():
        yield Page("exchange", {"exchange": exchange, "speeches": speeches}, (key,))
