"""One session's outcomes by responder, ministry and faction, and a page for each responder."""

from collections.abc import Iterator, Sequence

from monosashi.display.site.page import Page, SearchEntry
from monosashi.display.site.tables import Row, Tables
from monosashi.domains.parliament.names import OUTCOMES
from monosashi.domains.parliament.present.pages.evidence import ALL_ROWS, PLEDGE_TALLY
from monosashi.domains.parliament.present.pages.sessions import Assembly, among

# With less, one request moves a share by over five points, or one day's topic decides it.
MIN_REQUESTS = 20
MIN_MEETINGS = 3

_RESPONDERS = f"""
    with own as (
        select *, list(session order by session desc) over responder as session_numbers,
            session = arg_max(session, (answer_count, session)) over responder as is_fullest
        from all_responder_scores where {{shown}} window responder as (partition by responder_id)
    ),
    pledged as (select responder_id, {PLEDGE_TALLY} from pledges where {{this}} group by responder_id)
    select *, responder_id as name, null as house
    from own left join pledged using (responder_id) where {{this}} order by answer_count desc, responder_id
"""
_MINISTRIES = """
    select
        ministry as name, null as house, count(distinct responder_id) as responder_count,
        (select count(*) from pledges where {this} and ministry = name) as pledge_count
    from all_answers where {this} and ministry is not null group by ministry order by count(*) desc, ministry
"""
_FACTIONS = """
    select
        house, faction as name, min(faction_name) as faction_name, min(party) as party,
        count(*) filter (exchange_count > 0) as member_count,
        if(count(distinct is_government) = 1, min(is_government), null) as is_government
    from seats where {this} and faction is not null group by house, faction
    having member_count > 0 order by house desc, is_government desc, sum(request_count) desc, faction
"""
# Each leads to the first request of that meeting that the responder took up.
_MEETINGS = """(
    select
        replies.responder_id, member_id, asker, session, spoken_on, meeting_id, meeting_name, question_id,
        request_number, url, is_quoted, subjects
    from (from asks where {this}) as asks
    join (select distinct question_id, responder_id from replies) as replies using (question_id)
    qualify row_number() over (
        partition by replies.responder_id, meeting_id, member_id, asker
        order by
            is_quoted desc, asks.responder_id = replies.responder_id desc, len(subjects) = 0, speech_order,
            request_number
    ) = 1
)"""


def pages(tables: Tables, assembly: Assembly, coverage: Row) -> Iterator[Page]:
    where = {"this": among([coverage]), "shown": among(assembly.sessions)}
    shares = tables.groups(
        f"(select *, (kind, house, name) as whose from all_outcome_shares where {where['this']})",
        "whose",
        "outcome",
    )
    shared = {
        "place": assembly,
        "coverage": coverage,
        "min_requests": MIN_REQUESTS,
        "min_meetings": MIN_MEETINGS,
    }
    lists = {}
    for page, kind, sql in [
        ("responders", "responder", _RESPONDERS),
        ("ministries", "ministry", _MINISTRIES),
        ("factions", "faction", _FACTIONS),
    ]:
        lists[page] = rows = tables.rows(sql.format(**where))
        for row in rows:
            _add_shares(row, shares[kind, row.house, row.name])
        rows.sort(key=lambda row: not row.shares)
        if page != "ministries" or assembly.has_ministries:
            yield Page(page, {**shared, "rows": rows}, (coverage.key,))

    latest = "spoken_on desc, question_id, request_number"
    refusals = tables.groups(
        f"refusals where {where['this']}", "responder_id", f"is_doubtful, {latest}", ALL_ROWS
    )
    meetings = tables.groups(_MEETINGS.format(**where), "responder_id", latest, ALL_ROWS)
    for responder in lists["responders"]:
        key = responder.responder_id
        context = {"responder": responder, "refusals": refusals[key], "meetings": meetings[key]}
        note = responder.speaker_position or (None if assembly.is_diet else assembly.name)
        entry = SearchEntry(responder.responder, note) if responder.is_fullest else None
        yield Page("responder", {**shared, **context}, (coverage.key, key), entry)


def _add_shares(row: Row, shares: Sequence[Row]) -> None:
    """Gives the row its `shares` by outcome, and each share as a field of its own to sort by."""
    row.shares = {share.outcome: share for share in shares}
    row.judged_count = shares[0].request_count if shares else 0
    row.meeting_count = shares[0].meeting_count if shares else 0
    row.refused_count = row.shares["refused"].outcome_count if shares else None
    row.is_thin = row.judged_count < MIN_REQUESTS or row.meeting_count < MIN_MEETINGS
    for outcome in OUTCOMES:
        setattr(row, outcome, row.shares[outcome].share if outcome in row.shares else None)
