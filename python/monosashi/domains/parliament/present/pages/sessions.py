"""Which sessions the report shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from monosashi.core.sql import literal
from monosashi.display.site.tables import Row, Tables
from monosashi.domains.parliament.names import DIET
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


@dataclass(frozen=True)
class Sessions:
    shown: list[Row]
    """Rows of parliament.coverage, each assembly's latest first."""
    total: int

    @property
    def first(self) -> str | None:
        """The key of the one that opens first: the fullest, as the latest may hold no more than a bill."""
        fullest = max(self.shown, key=lambda row: (row.exchange_count, row.member_count), default=None)
        return fullest.key if fullest else None

    @property
    def assemblies(self) -> list[str]:
        return list(dict.fromkeys(row.assembly for row in self.shown))


def choose_sessions(tables: Tables, asked: Sequence[int]) -> Sessions:
    sessions = tables.rows(_SESSIONS)
    known = sorted({row.session for row in sessions})
    for session in asked:
        if session not in known:
            held = ", ".join(map(str, known)) or "none"
            raise UsageError(f"The release has no session {session}. It has: {held}.")
    latest = sorted(sessions, key=lambda row: (row.is_bare, row.age))[:MAX_SESSIONS]
    return Sessions(
        [row for row in sessions if (row.session in asked if asked else row in latest)], len(sessions)
    )


def among(sessions: Sequence[Row]) -> str:
    """An SQL condition on the columns `assembly` and `session`."""
    pairs = (f"(assembly = {literal(row.assembly)} and session = {row.session})" for row in sessions)
    return f"({' or '.join(pairs)})"
