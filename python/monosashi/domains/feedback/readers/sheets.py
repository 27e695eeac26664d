"""Feedback sheets: one ticker's evaluations in one cycle, whichever format they came in."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator

from monosashi.domains.feedback.readers.fields import Cycle, Name, Ticker, Version, nested_entries
from monosashi.domains.feedback.readers.other_names import holds_something, means, remark_field, renamed
from monosashi.domains.feedback.readers.scores import SCORE_COLUMN, Gap, Rating, Score, off_scale_rows
from monosashi.ingest.fields import Day, Flag, OrDash, Text, folded, peek, shown, validate
from monosashi.ingest.files import InputFile
from monosashi.ingest.open_input import OpenInput, keyword
from monosashi.ingest.reader import Entry, Problem, Record, Reject

REQUIRED = ("ticker", "cycle", "claim_id", "ai_confidence", "y_confidence")
TABLES = {
    "feedback_evaluations": f"""
        ticker varchar, cycle integer, claim_id varchar, claim_text varchar, ai_confidence {SCORE_COLUMN},
        y_confidence {SCORE_COLUMN}, deviation {SCORE_COLUMN}, y_comment varchar, generalizable boolean,
        generalizable_comment varchar, rule varchar, kb_version varchar, date date, industry varchar,
        overall_feedback varchar, feedback_volume varchar, research_id varchar, unread_remarks varchar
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
    claim_text: Text | None = None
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


_FIELDS = tuple(Evaluation.model_fields)


def is_sheet(entry: Entry) -> bool:
    """Whether a JSON object is a sheet or one of its rows. Other tools write `evaluations` too."""
    names = field_names(entry)
    return ("y_confidence" in names and bool(names & {"ticker", "ai_confidence"})) or (
        "evaluations" in names and bool(names & {"cycle", "ai_confidence"})
    )


def field_names(entry: Entry) -> set[str]:
    """The fields that a JSON object and its evaluations have, under whichever name."""
    typed = {name for row in [entry, *_rows(entry)] if isinstance(row.value, Mapping) for name in row.value}
    return {field for field in (*_FIELDS, "evaluations") if any(means(name, field) for name in typed)}


def read(file: InputFile, entries: Iterable[Entry]) -> Iterator[Record | Reject]:
    """A field of the whole sheet may stand on any one of its rows, as it does under a merged cell."""
    rows: list[tuple[str, str, dict[str, Any]]] = []
    sheets: dict[str, dict[str, Any]] = {}
    for entry in (renamed(file, row, _FIELDS) for found in entries for row in _rows(_heading(file, found))):
        evaluation = validate(Evaluation, entry)
        if isinstance(evaluation, list):
            ticker, cycle = peek(Ticker, entry, "ticker"), peek(Cycle, entry, "cycle")
            named = None if ticker is None or cycle is None else _unit(ticker, cycle)
            yield Reject(entry.place, evaluation, named, spoils_file=named is None)
            continue
        unit = _unit(evaluation.ticker, evaluation.cycle)
        row = dict(evaluation, unread_remarks=remark_field(entry.value, _FIELDS))
        if problems := _gather(sheets.setdefault(unit, {}), row):
            yield Reject(entry.place, problems, unit)
        else:
            rows.append((entry.place, unit, row))
    faults = off_scale_rows([(unit, row) for _, unit, row in rows])
    for position, (place, unit, row) in enumerate(rows):
        if position in faults:
            yield Reject(place, faults[position], unit)
        else:
            key = f"claim {row['claim_id']} of {unit}"
            yield Record(place, key, {"feedback_evaluations": [row | sheets[unit]]}, unit)


def _heading(file: InputFile, entry: Entry) -> Entry:
    """Without comments on the whole sheet, which would pass for a comment on each of its claims."""
    if not _is_nested(entry):
        return entry
    value = {}
    for name, item in entry.value.items():
        is_remark = means(name, "y_comment") or remark_field({name: item}, _FIELDS)
        if not is_remark or means(name, "overall_feedback"):
            value[name] = item
        elif holds_something(item):
            file.name_unread(f"the field {name} of the whole sheet (its name should be overall_feedback)")
    return replace(entry, value=value)


def _rows(entry: Entry) -> list[Entry]:
    return nested_entries(entry, "evaluations") if _is_nested(entry) else [entry]


def _is_nested(entry: Entry) -> bool:
    return isinstance(entry.value, Mapping) and "evaluations" in entry.value


def _unit(ticker: str, cycle: int) -> str:
    return f"the sheet for {ticker} in cycle {cycle}"


def _gather(sheet: dict[str, Any], row: Mapping[str, Any]) -> list[Problem]:
    return [
        Problem(f"an earlier row of this sheet has {shown(sheet[name])}", name, shown(row[name]))
        for name in _OF_THE_SHEET
        if row[name] is not None and sheet.setdefault(name, row[name]) != row[name]
    ]
