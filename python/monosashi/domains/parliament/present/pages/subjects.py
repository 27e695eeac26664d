"""The list of an assembly's subjects, and a page for each main one."""

from collections.abc import Iterator

from monosashi.core.sql import literal
from monosashi.display.site.lists import list_address
from monosashi.display.site.page import Page, Pointer, SearchEntry, address
from monosashi.display.site.tables import Groups, Row, Tables
from monosashi.domains.parliament.present.pages.evidence import PLEDGE_TALLY, TALLY
from monosashi.domains.parliament.present.pages.sessions import Assembly

MAX_SUBJECTS = 500
"""Those that the most questions name get a page. The list leads from the others to their requests."""
_MAX_MEETINGS = 30
_MAX_MONTHS = 24  # a longer time is shown by year

_CARRYING = """
    select asks.*, subject, weight from asks join all_request_subjects using (question_id, request_number)
    where assembly = {assembly}
"""
_SUBJECTS = f"""
    with counted as (
        select
            assembly, subject, count(*) as request_count, count(distinct question_id) as question_count,
            count(distinct member_id) as member_count, min(spoken_on) as first_on, max(spoken_on) as last_on,
            {TALLY}
        from carrying group by assembly, subject
    ),
    drawn as (
        select assembly, subject, {PLEDGE_TALLY}
        from (select *, unnest(subjects) as subject from pledges) group by all
    ),
    spelt as (select assembly, subject, min(spellings) as spellings from all_subjects group by all)
    select
        * replace (coalesce(pledge_count, 0) as pledge_count, coalesce(spellings, []) as spellings),
        row_number() over (order by question_count desc, request_count desc, subject) as place
    from counted left join drawn using (assembly, subject) left join spelt using (assembly, subject)
"""
_MEMBERS = """(
    select subject, member_id, count(*) as request_count, count(distinct question_id) as question_count
    from carrying where member_id is not null group by subject, member_id
)"""
# Each leads to the request of that meeting that is most about the subject.
_MEETINGS = """(
    select
        subject, member_id, asker, session, spoken_on, meeting_id, meeting_name, question_id, request_number,
        url, is_quoted, count(*) over meeting as request_count
    from carrying window meeting as (partition by subject, member_id, asker, meeting_id)
    qualify row_number() over (meeting order by is_quoted desc, weight desc, question_id, request_number) = 1
)"""
# One request can raise several subjects, so a commitment is an example only of those that it names itself.
_PLEDGES = """(
    from (select *, unnest(subjects) as subject from pledges where assembly = {assembly} and is_sure) as sure
    semi join (select subject, unnest(list_append(spellings, subject)) as spelling from all_subjects) as spelt
        on sure.subject = spelt.subject and contains(sentence, spelling)
)"""
# Of each outcome, the latest answer to a request whose first subject it is, preferring one that names it.
_ANSWERS = """(
    from carrying anti join pledges using (question_id, sentence)
    where is_credited and sentence is not null and subject = subjects[1] and not is_doubtful
    and outcome not in ('committed', 'deflected')
    qualify row_number() over (
        partition by subject, outcome
        order by
            contains(sentence, subject) desc, weight >= 0.5 desc, spoken_on desc, question_id, request_number
    ) = 1
)"""
_PERIODS = """(
    select subject, strftime(spoken_on, '{period}') as period, count(*) as request_count
    from carrying group by all
)"""


def choose(tables: Tables, assembly: Assembly) -> list[Row]:
    """All of the assembly's subjects, the most asked about first, each with whether it `has_page`."""
    tables.keep("carrying", _CARRYING.format(assembly=literal(assembly.name)))
    return tables.rows(
        f"select *, place <= {MAX_SUBJECTS} as has_page from ({_SUBJECTS}) order by request_count desc, place"
    )


def pages(tables: Tables, assembly: Assembly, subjects: list[Row]) -> Iterator[Page | Pointer]:
    first, last = assembly.scope.first_on, assembly.scope.last_on
    is_long = first and last and (last - first).days > _MAX_MONTHS * 31

    def groups(source: str, order: str, limit: int) -> Groups:
        filled = source.format(assembly=literal(assembly.name), period="%Y" if is_long else "%Y-%m")
        return tables.groups(filled, "subject", order, limit)

    parts = {
        "members": groups(_MEMBERS, "request_count desc, question_count desc, member_id", 8),
        "meetings": groups(_MEETINGS, "spoken_on desc, meeting_id, question_id", _MAX_MEETINGS),
        "pledges": groups(
            _PLEDGES, "session desc, due_on is null, is_restated, probability desc, commitment_id", 3
        ),
        "answers": groups(_ANSWERS, "spoken_on desc, question_id, request_number", 3),
        "periods": groups(_PERIODS, "period", 200),
    }
    for subject in subjects:
        key = subject.subject
        subject.meetings = parts["meetings"][key]
        entry = SearchEntry(key, None if assembly.is_diet else assembly.name, subject.spellings)
        if subject.has_page:
            context = {"subject": subject} | {name: groups[key] for name, groups in parts.items()}
            yield Page("subject", {"place": assembly, **context}, (assembly.name, key), entry)
        else:
            yield Pointer(
                "subject", list_address(address("subjects", assembly.name), "subjects", q=key), entry
            )
    yield Page("subjects", {"place": assembly, "subjects": subjects}, (assembly.name,))
