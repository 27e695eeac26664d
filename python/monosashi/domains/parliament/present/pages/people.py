"""The list of an assembly's members, and a page for each that sums up all the sessions shown."""

from collections.abc import Iterator

from monosashi.core.sql import literal
from monosashi.display.site.page import Page, SearchEntry
from monosashi.display.site.tables import Groups, Tables
from monosashi.domains.parliament.present.pages.evidence import ALL_ROWS, PLEDGE_TALLY, TALLY
from monosashi.domains.parliament.present.pages.sessions import Assembly

MIN_RELIABILITY = 0.8  # what comparing individuals calls for
_FEW_QUESTIONS = 3  # up to this many, the page offers a member's office as the reason

_SUBJECTS = """(
    select member_id, subject, count(*) as request_count, sum(weight::decimal(18, 12)) as weight
    from asks join all_request_subjects using (question_id, request_number) group by member_id, subject
)"""
_TALLIES = f"""
    select
        member_id, count(*) as request_count, count(*) filter (not is_credited) as witness_count,
        count(*) filter (is_credited and is_met is null) as excerpt_count, {TALLY}
    from asks group by member_id
"""
# A local assembly gives each day of its plenary a name of its own.
_SPOKEN = """(
    select * replace (if(venue = 'plenary', '本会議', meeting_name) as meeting_name)
    from all_utterances semi join seats using (member_id, session)
)"""
_COMMITTEES = f"""(
    select member_id, meeting_name, count(distinct meeting_id) as meeting_count
    from {_SPOKEN} where role = 'questioner' and modality = 'oral' group by all
)"""
_TOTALS = f"""
    with asked as (
        select
            member_id, count(*) as question_count,
            count(distinct meeting_id) filter (modality = 'oral') as meeting_count,
            count(distinct meeting_id) filter (modality = 'written') as written_count
        from {_SPOKEN} where role = 'questioner' group by member_id
    ),
    stated as (
        select member_id, count(distinct meeting_id) as statement_count
        from {_SPOKEN} where role = 'statement' group by member_id
    ),
    drawn as (select member_id, {PLEDGE_TALLY} from pledges group by member_id),
    filed as (
        select member_id, sum(columns('_count$'))::integer
        from parliament.member_bills semi join seats using (member_id, session) group by member_id
    )
    select
        member_id, coalesce(columns('_count$'), 0),
        coalesce(question_count, 0) <= {_FEW_QUESTIONS} as asks_little
    from (select member_id from people)
    left join asked using (member_id) left join stated using (member_id)
    left join drawn using (member_id) left join filed using (member_id)
"""
_TENURE = "count(*) as speech_count, min(session) as first_session, max(session) as last_session"
_POSTS = f"""(
    select member_id, speaker_position as name, {_TENURE} from {_SPOKEN}
    where office = 'minister' and speaker_position is not null group by all
)"""
# A house's speaker has a title, and only visits the committees in which they speak.
_CHAIRED = f"""(
    select
        member_id, speaker_position is not null as is_title, coalesce(speaker_position, meeting_name) as name,
        {_TENURE}
    from {_SPOKEN}
    semi join (from seats where contains(offices, 'chair')) using (member_id, session)
    where office = 'chair' group by all
)"""
_ANSWERED = """(
    select responder_id, session, answer_count
    from all_responder_scores semi join (select assembly, session from seats) using (assembly, session)
)"""
# Only P1 and P2 may be compared, and only over a term: the latest in which the member has either.
_TERM = """(
    select scores.*, reliability, if(difference_lower > 0, ratio, null) as side_ratio
    from all_member_term_scores as scores
    left join all_term_reliability using (house, term_start_on, score)
    left join all_side_gaps using (house, term_start_on, score)
    where score in ('p1', 'p2') qualify term_start_on = max(term_start_on) over (partition by member_id)
)"""
_BILLS = "(from all_bill_credits semi join seats using (member_id, session))"

# A concrete answer whose quoted sentence itself earned points, and is no commitment.
_ANSWERS = """
    asks
    semi join (from parliament.answer_elements where is_counted) using (question_id, request_number, sentence)
    anti join pledges using (question_id, sentence)
    where is_credited and is_met and not is_doubtful
"""
# Not one that another responder went on to answer.
_REFUSALS = """
    refusals anti join (from asks where outcome != 'refused') using (question_id, request_number)
    where is_credited and not is_doubtful
"""

# The houses with a member's bill whose record counts more submitters than it names.
_UNNAMED = """
    select distinct if(kind = '参法', '参議院', '衆議院') as house from parliament.bills
    where submitter_count > len(string_split(submitters, ';'))
"""


def pages(tables: Tables, assembly: Assembly) -> Iterator[Page]:
    def groups(source: str, order: str, limit: int) -> Groups:
        own = f"semi join (from people where assembly = {literal(assembly.name)}) using (member_id)"
        return tables.groups(f"(from {source}) {own}", "member_id", order, limit)

    parts = {
        "subjects": groups(_SUBJECTS, "weight desc, subject", 5),
        "committees": groups(_COMMITTEES, "meeting_count desc, meeting_name", 3),
        "posts": groups(_POSTS, "speech_count desc, name", 2),
        "chaired": groups(_CHAIRED, "speech_count desc, name", 2),
        "term": groups(_TERM, "score", 2),
        "meetings": groups("meetings", "spoken_on desc, meeting_id", ALL_ROWS),
        "bills": groups(
            _BILLS, "is_enacted desc, is_lead desc, session desc, bill_id, amendment_id", ALL_ROWS
        ),
        "seats": groups("(select member_id, session from seats)", "session desc", ALL_ROWS),
        "pledges": groups(
            "pledges where is_sure",
            "is_restated, session desc, len(subjects) = 0, probability desc, commitment_id",
            1,
        ),
        "refusals": groups(
            _REFUSALS,
            "len(subjects) = 0, spoken_on desc, question_id, request_number, answer_id",
            1,
        ),
        "answers": groups(
            _ANSWERS, "is_quoted desc, session desc, specificity desc, question_id, request_number", 1
        ),
    }
    totals, tallies = ({row.member_id: row for row in tables.rows(sql)} for sql in (_TOTALS, _TALLIES))
    answered = tables.groups(_ANSWERED, "responder_id", "session desc")
    unnamed = {row.house for row in tables.rows(_UNNAMED)}
    for key, person in assembly.people.items():
        person.subjects = [row.subject for row in parts["subjects"][key]]
        person.totals = totals[key]
        context: dict[str, object] = {"person": person, "tally": tallies.get(key), "answered": answered[key]}
        context["is_bill_unnamed"] = person.house in unnamed
        context |= {name: groups[key] for name, groups in parts.items()}
        entry = SearchEntry(person.member_name, person.about or None, person.keywords)
        yield Page("person", {"place": assembly, **context}, (key,), entry)
    yield Page("people", {"place": assembly}, (assembly.name,))
