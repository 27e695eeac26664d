"""Which member a typed name means."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

import duckdb

from monosashi.domains.parliament.present.kanji import common_forms
from monosashi.errors import UsageError
from monosashi.release.lookup import folded, resolve
from monosashi.release.tables import records

_MEMBERS = """
    select members.*, list(session order by session) filter (session is not null) as sessions
    from parliament.members left join parliament.member_scores using (member_id) group by all
"""
# Bills often reach into a session of which no minutes are loaded.
_SCORES = """
    from parliament.member_scores where member_id = $1 and session in $2
    order by question_count > 0 desc, session desc
"""
# Invisible marks, middle dots, 君, and the legal name of `通称[本名]`.
_NO_PART_OF_A_NAME = re.compile(
    r"[\u200b-\u200f\u2060\ufeff\ufe00-\ufe0f\U000e0100-\U000e01ef・·•‧∙]|君?\s*([(\[〔【].*)?$"
)


def name_folding(release: duckdb.DuckDBPyConnection) -> Callable[[str], str]:
    """The dbt macro `name_key` for a name that is typed after the build. A test holds the two equal."""
    common = str.maketrans(common_forms(release) | {"ヵ": "カ", "ヶ": "ケ"})

    def key(name: str) -> str:
        written = _NO_PART_OF_A_NAME.sub("", unicodedata.normalize("NFKC", name).strip())
        return re.sub("(.)々", r"\1\1", folded(written.translate(common))).replace("っ", "つ")

    return key


def find_member(release: duckdb.DuckDBPyConnection, name: str, session: int | None) -> dict[str, Any]:
    """Their row of member_scores in `session`, or where they last asked. Of namesakes, none is guessed."""
    members = {row["member_id"]: row for row in records(release, _MEMBERS)}
    key = name_folding(release)
    aliases = {
        member_id: [
            key(spelling)
            for spelling in (member_id, row["member_name"], row["reading"], *row["spellings"].split(", "))
            if spelling
        ]
        for member_id, row in members.items()
    }
    typed = name if name in members else key(name)
    found = [members[member_id] for member_id in resolve("member", typed, aliases)]
    if len(found) > 1:
        lines = [f"{name!r} fits {len(found)} members. Name one by id:", *map(_described, found)]
        raise UsageError("\n  ".join(lines))
    (member,) = found
    sessions = member["sessions"] or []
    if not sessions or (session is not None and session not in sessions):
        asked = "" if session is None else f" in session {session}"
        raise UsageError(f"The data has no speech, question or bill{asked} by {_described(member)}.")
    return records(release, _SCORES, member["member_id"], sessions if session is None else [session])[0]


def _described(member: dict[str, Any]) -> str:
    about = ", ".join(filter(None, (member["house"], member["faction"], member["district"])))
    sessions = ", ".join(map(str, member["sessions"] or ["none"]))
    return f"{member['member_id']} ({about}; scored sessions: {sessions})"
