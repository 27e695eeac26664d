"""Which sessions the report shows, and the assemblies that they belong to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from monosashi.core.sql import literal
from monosashi.display.site.tables import Row, Tables
from monosashi.display.site.wording import Wording
from monosashi.domains.parliament.names import ALL_SCORES, DIET
from monosashi.domains.parliament.present.assemblies import with_assembly
from monosashi.errors import UsageError

MAX_SESSIONS = 10
# `key` names a session in its pages' addresses, as two assemblies can use one number. Bills reach into
# sessions of which nothing else is loaded. Those get only the places left over.
_SESSIONS = f"""
    select
        *,
        if(assembly = '{DIET}', session::varchar, assembly || ' ' || session) as key,
        meeting_count + exchange_count = 0 as is_bare,
        row_number() over (partition by assembly, is_bare order by session desc) as age
    from {with_assembly("parliament.coverage")}
    order by assembly != '{DIET}', assembly, session desc
"""
_DAYS = """
    select
        assembly, session, min(spoken_on) as first_on, max(spoken_on) as last_on,
        coalesce(list(distinct house) filter (modality = 'written' and house is not null), []) as houses
    from all_utterances group by assembly, session
"""


@dataclass(frozen=True)
class Scope:
    """What the data holds of some sessions."""

    first_on: date | None
    last_on: date | None
    meeting_count: int
    missing_meeting_count: int
    written_question_count: int
    written_houses: list[str]
    """The houses whose written questions it holds."""
    bill_count: int


@dataclass(frozen=True)
class Assembly:
    name: str
    sessions: list[Row]
    """Those shown, as rows of parliament.coverage with a `label` and a `scope`, the latest first."""
    session_total: int
    scope: Scope
    has_ministries: bool
    people: dict[str, Row] = field(default_factory=dict)
    """Those who have a page, by id."""
    main_subjects: set[str] = field(default_factory=set)
    """Those that have a page."""

    @property
    def is_diet(self) -> bool:
        return self.name == DIET

    @property
    def has_gaps(self) -> bool:
        return any(row.lacks for row in self.sessions)

    @property
    def fullest(self) -> Row:
        """The session that opens first, as the latest may hold no more than a bill."""
        return max(self.sessions, key=lambda row: (row.exchange_count, row.member_count))

    @property
    def score_names(self) -> list[str]:
        """Only the Diet has bills, and so a P5."""
        return [score for score in ALL_SCORES if self.is_diet or score != "p5"]

    @cached_property
    def keys(self) -> dict[int, str]:
        return {row.session: row.key for row in self.sessions}

    @cached_property
    def labels(self) -> dict[int, str]:
        return {row.session: row.label for row in self.sessions}


def choose_sessions(tables: Tables, asked: Sequence[int]) -> list[Row]:
    """Every session, with whether it `is_shown`."""
    sessions = tables.rows(_SESSIONS)
    known = sorted({row.session for row in sessions})
    for session in asked:
        if session not in known:
            held = ", ".join(map(str, known)) or "none"
            raise UsageError(f"The release has no session {session}. It has: {held}.")
    latest = sorted(sessions, key=lambda row: (row.is_bare, row.age))[:MAX_SESSIONS]
    for row in sessions:
        row.is_shown = row.session in asked if asked else row in latest
    return sessions


def assemblies(tables: Tables, sessions: Sequence[Row], words: Wording) -> list[Assembly]:
    days = {(row.assembly, row.session): row for row in tables.rows(_DAYS)}
    shown: dict[str, list[Row]] = {}
    for row in (row for row in sessions if row.is_shown):
        row.days = days.get((row.assembly, row.session))
        row.label, row.scope = _label(row, words), _scope([row])
        shown.setdefault(row.assembly, []).append(row)
    with_ministries = {
        row.assembly
        for row in tables.rows("select distinct assembly from all_answers where ministry is not null")
    }
    return [
        Assembly(
            name, rows, sum(row.assembly == name for row in sessions), _scope(rows), name in with_ministries
        )
        for name, rows in shown.items()
    ]


def among(sessions: Sequence[Row]) -> str:
    """An SQL condition on the columns `assembly` and `session`."""
    pairs = (f"(assembly = {literal(row.assembly)} and session = {row.session})" for row in sessions)
    return f"({' or '.join(pairs) or 'false'})"


def _label(row: Row, words: Wording) -> str:
    number = str(row.session)
    if row.assembly == DIET:
        return words.text("Session {number}", "第{number}回国会", number=number)
    if row.days and row.days.first_on.year == row.days.last_on.year == row.session:
        return words.text("{number}", "{number}年", number=number)
    return words.text("Session {number}", "会期{number}", number=number)


def _scope(sessions: Sequence[Row]) -> Scope:
    days = [row.days for row in sessions if row.days]
    counts = ("meeting_count", "missing_meeting_count", "written_question_count", "bill_count")
    return Scope(
        min((row.first_on for row in days), default=None),
        max((row.last_on for row in days), default=None),
        written_houses=sorted({house for row in days for house in row.houses}),
        **{name: sum(getattr(row, name) or 0 for row in sessions) for name in counts},
    )
