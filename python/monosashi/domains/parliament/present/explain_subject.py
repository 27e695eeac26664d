"""One subject: when it came up, who pressed it, and what they got."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import duckdb

from monosashi.display.equations import one_line, quoted_end, section
from monosashi.domains.parliament.names import OUTCOMES
from monosashi.domains.parliament.present.which_subject import NO_SUBJECTS, find_subject, has_subjects
from monosashi.errors import UsageError
from monosashi.release.tables import records

Row = Mapping[str, Any]
_SESSIONS = "from parliament.subjects where assembly = $1 and subject = $2 order by session"
_MEMBERS = """
    select member_id, sum(request_count) as request_count, sum(question_count) as question_count,
        sum(commitment_count) as commitment_count
    from parliament.member_subjects where assembly = $1 and subject = $2 and session in $3
    group by member_id order by question_count desc, request_count desc, member_id
"""
# A local assembly is its own house. The Diet has the houses that are no assembly of their own.
_CARRYING = """
    select request_subjects.*, exchanges.* exclude (question_id)
    from parliament.request_subjects join parliament.exchanges using (question_id)
    where subject = $2 and session in $3
        and if(house in (select assembly from parliament.subjects), house, '国会') = $1
"""
_REQUESTS = f"""
    select carrying.spoken_on, speaker, question_id, request_number, url, request, outcome, deciding_sentence
    from ({_CARRYING}) as carrying join parliament.requests using (question_id, request_number)
    order by outcome is null, weight desc, carrying.spoken_on desc, question_id, request_number
"""
_COMMITMENTS = f"""
    from parliament.commitments semi join ({_CARRYING}) using (question_id, request_number)
    order by is_restated, probability desc, commitment_id
"""


def explain_subject(
    release: duckdb.DuckDBPyConnection, text: str, session: int | None, top: int
) -> list[str]:
    if not has_subjects(release):
        raise UsageError(NO_SUBJECTS)
    found, related = find_subject(release, text)
    sessions = [records(release, _SESSIONS, assembly, subject) for assembly, subject in found]
    chosen = [[row for row in rows if session in (None, row["session"])] for rows in sessions]
    if not any(chosen):
        numbers = ", ".join(map(str, sorted({row["session"] for rows in sessions for row in rows})))
        raise UsageError(f"No request of session {session} carries {found[0][1]}. These do: {numbers}.")
    lines = [line for rows in chosen if rows for line in ("", *_subject(release, rows, top))]
    return [*lines[1:], *section("Other subjects with this text", [", ".join(related)] if related else [])]


def _subject(release: duckdb.DuckDBPyConnection, sessions: Sequence[Row], top: int) -> Iterator[str]:
    first = sessions[0]
    key = first["assembly"], first["subject"], [row["session"] for row in sessions]
    yield one_line(f"{first['subject']} ({first['assembly']})")
    if others := [spelling for spelling in first["spellings"] if spelling != first["subject"]]:
        yield f"Also counted: {', '.join(others)}"
    origin = (
        first["first_mentioned_on"],
        first["first_member_id"],
        first["first_url"] or first["first_question_id"],
    )
    yield one_line(f"First request in the data: {', '.join(str(part) for part in origin if part)}")
    yield from section(
        "When it came up, and the outcomes as a model reads the answers", map(_session, sessions)
    )
    for title, query, lines in (
        ("Who pressed it", _MEMBERS, _member),
        ("Commitments drawn", _COMMITMENTS, _commitment),
        ("Requests, the most relevant first", _REQUESTS, _request),
    ):
        rows = records(release, query, *key)
        shown = [line for row in rows[:top] for line in lines(row)]
        more = [f"--top {len(rows)} shows them all."] if len(rows) > top else []
        yield from section(title, [*shown, *more] or ["None in the data."])


def _session(row: Row) -> str:
    outcomes = ", ".join(f"{count} {name}" for name in OUTCOMES if (count := row[f"{name}_count"]))
    return (
        f"session {row['session']}: {row['request_count']} request(s) by {row['member_count']} member(s); "
        f"{outcomes or 'no whole answer'}; {row['commitment_count']} commitment(s)"
    )


def _member(row: Row) -> Iterator[str]:
    yield (
        f"{one_line(row['member_id'])}: {row['request_count']} request(s) "
        f"in {row['question_count']} question(s), {row['commitment_count']} commitment(s)"
    )


def _commitment(row: Row) -> Iterator[str]:
    who = " ".join(filter(None, (row["ministry"], row["responder"])))
    restated = f", already said on {row['earlier_spoken_on']}" if row["is_restated"] else ""
    yield one_line(f"{row['spoken_on']}, {who}{restated}")
    yield f"  {quoted_end(row['sentence'])}"
    yield f"  {one_line(row['url'] or row['commitment_id'])}"


def _request(row: Row) -> Iterator[str]:
    yield one_line(
        f"{row['spoken_on']}, {row['speaker']}, request {row['request_number']} of {row['question_id']}"
    )
    yield f"  {quoted_end(row['request'])}"
    sentence = f": {quoted_end(row['deciding_sentence'])}" if row["deciding_sentence"] else ""
    yield f"  {row['outcome'] or 'no outcome, as the answer is an excerpt'}{sentence}"
    if row["url"]:
        yield f"  {one_line(row['url'])}"
