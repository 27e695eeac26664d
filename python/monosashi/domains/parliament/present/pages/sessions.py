"""Which sessions of the Diet the report shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from monosashi.display.site.tables import Row, Tables
from monosashi.errors import UsageError

MAX_SESSIONS = 10


@dataclass(frozen=True)
class Sessions:
    shown: list[Row]
    """Rows of parliament.coverage, the latest first."""
    total: int

    @property
    def first(self) -> int | None:
        """The one that opens first: the fullest, as the latest may hold no more than a bill."""
        fullest = max(self.shown, key=lambda row: (row.exchange_count, row.member_count), default=None)
        return fullest.session if fullest else None


def choose_sessions(tables: Tables, asked: Sequence[int]) -> Sessions:
    sessions = tables.rows("from parliament.coverage order by session desc")
    known = [row.session for row in sessions]
    for session in asked:
        if session not in known:
            held = ", ".join(map(str, reversed(known))) or "none"
            raise UsageError(f"The release has no session {session}. It has: {held}.")
    # Bills reach into sessions of which nothing else is loaded. Those get only the places left over.
    preferred = sorted(sessions, key=lambda row: not (row.meeting_count or row.exchange_count))
    chosen = asked or [row.session for row in preferred[:MAX_SESSIONS]]
    return Sessions([row for row in sessions if row.session in chosen], len(known))
