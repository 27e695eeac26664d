"""Score sheets: CSV or XLSX with one score a row."""

from collections.abc import Iterator
from dataclasses import replace

from monosashi.domains.debate.readers.fields import Name, Score, Side, Winner, unit
from monosashi.domains.debate.readers.other_names import misnamed_fields
from monosashi.ingest.fields import Text, peek, validate
from monosashi.ingest.files import InputFile
from monosashi.ingest.open_input import OpenInput
from monosashi.ingest.reader import Record, Reject, Row
from monosashi.ingest.tables import table_entries

_HEADER = ("debate_id", "judge_id", "side", "criterion", "score")
_COLUMNS = dict.fromkeys(
    ("max", "maximum", "max_points", "out_of", "満点", "配点"), "max_score"
) | dict.fromkeys(("comments", "コメント", "講評"), "comment")
"""Other headings of the optional columns."""


class _Row(OpenInput):
    guarded = ("rubric", "winner")

    debate_id: Text
    judge_id: Text
    side: Side
    criterion: Name
    score: Score = None
    rubric: Name | None = None
    winner: Winner = None
    comment: Text | None = None
    max_score: Score = None


def read(file: InputFile) -> Iterator[Record | Reject]:
    for entry in table_entries(file, _HEADER):
        cells = {_COLUMNS.get(name, name): cell for name, cell in entry.value.items()} | entry.value
        cells = {name: cell for name, cell in cells.items() if name not in _COLUMNS}
        row = validate(_Row, replace(entry, value=cells))
        if isinstance(row, _Row) and (problems := misnamed_fields(file, row, cells, "column")):
            row = problems
        if isinstance(row, list):
            debate_id = peek(Text, entry, "debate_id")
            yield Reject(entry.place, row, debate_id and unit(debate_id), spoils_file=debate_id is None)
            continue
        ballot = {"debate_id": row.debate_id, "judge_id": row.judge_id}
        score = {**ballot, "side": row.side, "criterion": row.criterion, "score": row.score}
        rows: dict[str, list[Row]] = {
            "debate_debates": [{"debate_id": row.debate_id, "source": "sheet", "rubric": row.rubric}],
            "debate_ballots": [{**ballot, "winner": row.winner, "comment": row.comment}],
            "debate_scores": [{**score, "stated_maximum": row.max_score}] if row.score is not None else [],
        }
        key = f"the {row.criterion} score of {row.judge_id!r} for {row.side} in {unit(row.debate_id)}"
        yield Record(entry.place, key, rows, unit(row.debate_id))
