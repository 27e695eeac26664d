"""Feedback sheets: one ticker's evaluations in one cycle, whichever format they came in."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, Field

from monosashi.domains.feedback.fields import (
    SCORE_COLUMN,
    Cycle,
    Gap,
    Name,
    Rating,
    Score,
    Ticker,
    Version,
    nested_entries,
)
from monosashi.ingest.fields import Day, Flag, OrDash, Text, folded, peek, shown, validate
from monosashi.ingest.open_input import OpenInput, keyword
from monosashi.ingest.reader import Entry, Problem, Record, Reject

REQUIRED = ("ticker", "cycle", "claim_id", "ai_confidence", "y_confidence")
TABLES = {
    "feedback_evaluations": f"""
        ticker varchar, cycle integer, claim_id varchar, claim_text varchar, ai_confidence {SCORE_COLUMN},
        y_confidence {SCORE_COLUMN}, deviation {SCORE_COLUMN}, y_comment varchar, generalizable boolean,
        generalizable_comment varchar, rule varchar, kb_version varchar, date date, industry varchar,
        overall_feedback varchar, feedback_volume varchar, research_id varchar
    """
}
_OF_THE_SHEET = ("kb_version", "date", "industry", "overall_feedback", "feedback_volume", "research_id")


def _unknown_is_missing(value: Any) -> Any:
    return None if folded(value) in ("わからない", "不明", "null", "unknown") else value


class Evaluation(OpenInput):
    guarded = (
        "y_confidence",
        "y_comment",
        "generalizable",
        "rule",
        "kb_version",
        "industry",
        "overall_feedback",
    )

    ticker: Ticker
    cycle: Cycle
    claim_id: Name
    claim_text: Text | None = Field(None, validation_alias=AliasChoices("claim_text", "claim"))
    ai_confidence: Score
    y_confidence: Rating = None
    deviation: Annotated[Gap | None, OrDash] = None
    y_comment: Annotated[Text | None, OrDash] = None
    generalizable: Annotated[Flag | None, OrDash, BeforeValidator(_unknown_is_missing)] = None
    generalizable_comment: Annotated[Text | None, OrDash] = None
    rule: Annotated[Name | None, OrDash] = None
    kb_version: Annotated[Version | None, OrDash] = None
    date: Annotated[Day | None, OrDash] = None
    industry: Annotated[Name | None, OrDash] = None
    overall_feedback: Annotated[Text | None, OrDash] = None
    feedback_volume: Annotated[Annotated[str, keyword(("high", "medium", "low", "none"))] | None, OrDash] = (
        None
    )
    research_id: Name | None = None


def flatten(entries: Iterable[Entry]) -> list[Entry]:
    """One entry per evaluation, from sheets with `evaluations` and from plain rows."""
    return [
        row
        for entry in entries
        for row in (
            nested_entries(entry, "evaluations")
            if isinstance(entry.value, Mapping) and "evaluations" in entry.value
            else [entry]
        )
    ]


def read(entries: Iterable[Entry]) -> Iterator[Record | Reject]:
    """A field of the whole sheet may stand on any one of its rows, as it does under a merged cell."""
    rows: list[tuple[str, str, dict[str, Any]]] = []
    sheets: dict[str, dict[str, Any]] = {}
    for entry in entries:
        evaluation = validate(Evaluation, entry)
        if isinstance(evaluation, list):
            ticker, cycle = peek(Ticker, entry, "ticker"), peek(Cycle, entry, "cycle")
            named = None if ticker is None or cycle is None else _unit(ticker, cycle)
            yield Reject(entry.place, evaluation, named, spoils_file=named is None)
            continue
        unit, row = _unit(evaluation.ticker, evaluation.cycle), evaluation.model_dump()
        if problems := _gather(sheets.setdefault(unit, {}), row):
            yield Reject(entry.place, problems, unit)
        else:
            rows.append((entry.place, unit, row))
    for place, unit, row in rows:
        key = f"claim {row['claim_id']} of {unit}"
        yield Record(place, key, {"feedback_evaluations": [row | sheets[unit]]}, unit)


def _unit(ticker: str, cycle: int) -> str:
    return f"the sheet for {ticker} in cycle {cycle}"


def _gather(sheet: dict[str, Any], row: Mapping[str, Any]) -> list[Problem]:
    return [
        Problem(f"an earlier row of this sheet has {shown(sheet[name])}", name, shown(row[name]))
        for name in _OF_THE_SHEET
        if row[name] is not None and sheet.setdefault(name, row[name]) != row[name]
    ]
