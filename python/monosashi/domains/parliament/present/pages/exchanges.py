"""A session's exchanges as a member's page quotes them: by meeting, with the replies and the points."""

from collections import defaultdict

from monosashi.display.site.tables import Groups, Row, Tables
from monosashi.domains.parliament.present.pages.evidence import ALL_ROWS

_PRECEDENT_COUNT = 2
_ASKS = "(from asks semi join session_members using (member_id, session) where is_quoted)"
_REQUEST = "(question_id, request_number)"
# Only a request that earned points shows how, and what it was compared with.
_SCORED = f"(select question_id, request_number from {_ASKS} where specificity > 0)"
_PRECEDENTS = f"""(
    select
        precedents.* exclude (question_id, request_number),
        (scored.question_id, scored.request_number) as request
    from all_precedents as precedents join {_SCORED} as scored
        on precedents.question_id = scored.question_id
        and coalesce(precedents.request_number = scored.request_number, true)
    qualify rank = min(rank) over (partition by request, precedent_id)
)"""
UTTERANCE_IDS = f"""
    select precedent_id from {_PRECEDENTS}
    qualify row_number() over (partition by request order by rank) <= {_PRECEDENT_COUNT}
"""


def by_member(tables: Tables) -> dict[str, list[Row]]:
    """Each member's meetings, with their `requests`, of the members in the table `session_members`."""

    def of_requests(table: str, order: str) -> Groups:
        source = f"(select *, {_REQUEST} as request_key from {table} semi join {_ASKS} using {_REQUEST})"
        return tables.groups(source, "request_key", order, ALL_ROWS)

    counted = "(from parliament.answer_elements where is_counted)"
    elements = of_requests(counted, "score desc, element, answer_id, kind")
    pledges, refusals = of_requests("pledges", "commitment_id"), of_requests("refusals", "answer_id")
    precedents = tables.groups(_PRECEDENTS, "request", "rank", _PRECEDENT_COUNT)
    questions = {
        row.question_id: row for row in tables.rows(f"from questions semi join {_SCORED} using (question_id)")
    }
    requests = defaultdict(list)
    for request in tables.rows(f"from {_ASKS} order by speech_order, question_id, request_number"):
        key = request.question_id, request.request_number
        request.elements, request.precedents = elements[key], precedents[key]
        request.question = questions.get(request.question_id)
        request.pledges = pledges[key]
        request.other_refusals = [row for row in refusals[key] if row.sentence != request.sentence]
        requests[request.member_id, request.meeting_id].append(request)

    meetings = defaultdict(list)
    source = "meetings semi join session_members using (member_id, session)"
    for meeting in tables.rows(f"from {source} order by spoken_on desc, meeting_id"):
        meeting.requests = requests[meeting.member_id, meeting.meeting_id]
        meetings[meeting.member_id].append(meeting)
    return meetings
