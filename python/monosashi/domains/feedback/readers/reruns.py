"""feedback/regression/: past tickers, rated again under each KB version."""

from collections.abc import Iterator, Mapping

from monosashi.domains.feedback.readers.fields import Name, Ticker, Version, nested_entries
from monosashi.domains.feedback.readers.other_names import renamed
from monosashi.domains.feedback.readers.scores import SCORE_COLUMN, Rating, Score, off_scale_rows
from monosashi.ingest.fields import peek, validate
from monosashi.ingest.files import InputFile
from monosashi.ingest.formats import entries
from monosashi.ingest.open_input import OpenInput
from monosashi.ingest.reader import Entry, Reader, Record, Reject
from monosashi.ingest.tables import TABLE_SUFFIXES


class Rerun(OpenInput):
    guarded = ("y_confidence",)

    kb_version: Version
    ticker: Ticker
    claim_id: Name
    ai_confidence: Score
    y_confidence: Rating = None


def _read(file: InputFile) -> Iterator[Record | Reject]:
    """The unit is the version: without its worst claim, a rerun could pass."""
    fields = tuple(Rerun.model_fields)
    reruns: list[tuple[str, Rerun]] = []
    for entry in (renamed(file, row, fields) for found in entries(file, fields) for row in _rows(found)):
        rerun = validate(Rerun, entry)
        if isinstance(rerun, list):
            version = peek(Version, entry, "kb_version")
            yield Reject(entry.place, rerun, version and f"the rerun of {version}", spoils_file=not version)
        else:
            reruns.append((entry.place, rerun))
    faults = off_scale_rows([((rerun.kb_version, rerun.ticker), dict(rerun)) for _, rerun in reruns])
    for position, (place, rerun) in enumerate(reruns):
        unit = f"the rerun of {rerun.kb_version}"
        if position in faults:
            yield Reject(place, faults[position], unit)
        else:
            key = f"claim {rerun.claim_id} of {rerun.ticker} in {unit}"
            yield Record(place, key, {"feedback_reruns": [dict(rerun)]}, unit)


def _rows(entry: Entry) -> list[Entry]:
    for field in ("evaluations", "results", "claims"):
        if isinstance(entry.value, Mapping) and isinstance(entry.value.get(field), list):
            return nested_entries(entry, field)
    return [entry]


_COLUMNS = f"""
    kb_version varchar, ticker varchar, claim_id varchar, ai_confidence {SCORE_COLUMN},
    y_confidence {SCORE_COLUMN}
"""
READER = Reader(
    "feedback/regression",
    (".json", ".jsonl", *TABLE_SUFFIXES),
    {"feedback_reruns": _COLUMNS},
    _read,
    marks=("ticker", "kb_version"),
)
