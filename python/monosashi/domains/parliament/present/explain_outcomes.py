"""What a member's requests got in one session, and the commitments that they drew."""

from collections.abc import Iterator

import duckdb

from monosashi.display.equations import number, one_line, quoted_end
from monosashi.release.tables import has_table, records

_OUTCOMES = """
    select outcome, is_met, count(*) as request_count
    from parliament.requests semi join (
        from parliament.exchanges where member_id = $1 and session = $2 and is_credited
    ) using (question_id)
    where outcome is not null
    group by all order by is_met desc, request_count desc, outcome
"""
_COMMITMENTS = """
    from parliament.commitments where member_id = $1 and session = $2
    order by is_restated, probability desc, commitment_id
"""


def has_outcomes(release: duckdb.DuckDBPyConnection) -> bool:
    """False for a release from before outcomes were published."""
    return has_table(release, "parliament.commitments")


def outcome_lines(
    release: duckdb.DuckDBPyConnection, member_id: str, session: int, top: int
) -> Iterator[str]:
    if not has_outcomes(release):
        yield "This release has no outcomes. The next build adds them."
        return
    outcomes = records(release, _OUTCOMES, member_id, session)
    for side, is_met in (("met", True), ("not met", False)):
        if counts := [
            f"{row['request_count']} {row['outcome']}" for row in outcomes if row["is_met"] == is_met
        ]:
            yield f"{side}: {', '.join(counts)}"
    if not outcomes:
        yield "The data holds no whole answer to them that counts."
    commitments = records(release, _COMMITMENTS, member_id, session)
    for place, row in enumerate(commitments[:top], start=1):
        who = " ".join(filter(None, (row["ministry"], row["responder"])))
        yield one_line(f"Commitment {place} of {len(commitments)}: {row['spoken_on']}, {who}")
        yield f"  {quoted_end(row['sentence'])}"
        terms = (
            row["amount"] and f"amount {row['amount']}",
            row["deadline"] and f"due {row['deadline']}" + (f" ({row['due_on']})" if row["due_on"] else ""),
            row["is_restated"] and f"already said on {row['earlier_spoken_on']}",
            row["url"],
        )
        if any(terms):
            yield f"  {one_line(', '.join(filter(None, terms)))}"
    if len(commitments) > top:
        yield f"--top {len(commitments)} shows them all."


def request_lines(release: duckdb.DuckDBPyConnection, question_id: str) -> Iterator[str]:
    """Each request of an exchange, with its outcome and the sentence that decided it."""
    query = "from parliament.requests where question_id = $1 order by request_number"
    for row in records(release, query, question_id):
        yield f"request {row['request_number']} ({row['ask']}): {quoted_end(row['request'])}"
        source = (
            "by a label"
            if row["is_outcome_labelled"]
            else f"met with probability {number(row['met_probability'])}"
        )
        sentence = f": {quoted_end(row['deciding_sentence'])}" if row["deciding_sentence"] else ""
        yield f"  {row['outcome']} ({source}){sentence}"
