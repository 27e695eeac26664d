"""A debate's result, from each judge's scores."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

import duckdb

from monosashi.display.equations import added, one_line, section
from monosashi.release.lookup import resolve_one
from monosashi.release.tables import records

Row = Mapping[str, Any]
_SIDES = ("A", "N")


def explain_debate(release: duckdb.DuckDBPyConnection, name: str) -> list[str]:
    names = release.execute("select debate_id, list_distinct([topic]) from debate.debates")
    debate_id = resolve_one("debate", name, dict(names.fetchall()))

    def rows(table: str, order: str) -> list[dict[str, Any]]:
        return records(release, f"from debate.{table} where debate_id = $1 order by {order}", debate_id)

    (debate,) = rows("debates", "debate_id")
    ballots = rows("ballots", "judge_id")
    scores = rows("scores", "criterion_number, criterion")
    lines = [
        one_line(f"Debate {debate_id} {debate['topic'] or ''}"),
        one_line(f"A: {debate['participant_a'] or 'unnamed'}, N: {debate['participant_n'] or 'unnamed'}"),
        f"{debate['path']}, {debate['place']}",
    ]
    for ballot in ballots:
        own = [score for score in scores if score["judge_id"] == ballot["judge_id"]]
        lines += section(f"Judge {one_line(ballot['judge_id'])}", _ballot(ballot, own))
    findings = (f"{row['rule']}: {one_line(row['message'])}" for row in rows("findings", "all"))
    return [*lines, *section("Result", _result(debate, ballots)), *section("Findings", findings)]


def _ballot(ballot: Row, scores: Sequence[Row]) -> Iterator[str]:
    marks = {(score["criterion"], score["side"]): score["score"] for score in scores}
    for criterion, score in {score["criterion"]: score for score in scores}.items():
        given = ", ".join(f"{side} {_exact(marks.get((criterion, side)))}" for side in _SIDES)
        yield f"{one_line(criterion)}: {given} of {_exact(score['max_score'])}"
    for side in _SIDES:
        parts = [score["score"] for score in scores if score["side"] == side]
        total = ballot[f"total_{side.lower()}"]
        if total is None:
            yield f"Total {side} is null: a score is missing."
        elif parts and sum(parts) == total:
            yield f"Total {side} = {added(map(_exact, parts))} = {_exact(total)}"
        else:
            yield f"Total {side} (as the ballot states it) = {_exact(total)}"
    basis = "as declared" if ballot["declared_winner"] else "by the totals"
    yield f"Vote: {ballot['vote'] or 'none'}, {basis}{', for the lower total' * ballot['is_low_point_win']}"


def _result(debate: Row, ballots: Sequence[Row]) -> Iterator[str]:
    for side in _SIDES:
        points = debate[f"points_{side.lower()}"]
        totals = added(_exact(ballot[f"total_{side.lower()}"]) for ballot in ballots)
        yield f"Points {side} is null." if points is None else f"Points {side} = {totals} = {_exact(points)}"
    for side in _SIDES:
        votes = added(str(int(ballot["vote"] == side)) for ballot in ballots)
        yield f"Votes {side} = {votes} = {debate[f'votes_{side.lower()}']}"
    if debate["status"] == "complete":
        yield f"Winner by points: {debate['winner']}"
        yield f"Winner by votes: {debate['winner_by_votes']}"
    else:
        yield "No winner: a score or a ballot is missing."


def _exact(score: Decimal | None) -> str:
    """Unrounded, since a thousandth of a point can decide."""
    return "missing" if score is None else f"{score.normalize():f}"
