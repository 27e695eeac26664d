"""Written questions (質問主意書) with the cabinet's answers (答弁書)."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from monosashi.domains.parliament.houses import ROMANISED, House
from monosashi.domains.parliament.transcript import tidy_spaces
from monosashi.ingest.fields import Day, Flag, Input, Integer, OrDash, Text, peek, validate
from monosashi.ingest.files import InputFile
from monosashi.ingest.formats import entries
from monosashi.ingest.reader import Reader, Record, Reject
from monosashi.ingest.tables import TABLE_SUFFIXES

_COLUMNS = """
    document_id varchar, house varchar, session integer, number integer, title varchar, submitter varchar,
    submitted_on date, question varchar, answer varchar, answer_is_excerpt boolean, answered_on date,
    question_url varchar, answer_url varchar
"""
_REQUIRED = ("house", "session", "number", "title", "submitter", "submitted_on", "question")
_Body = Annotated[Text, AfterValidator(tidy_spaces)]


class WrittenQuestion(Input):
    house: House
    session: Integer
    number: Annotated[Integer, Field(ge=1)]
    title: Text
    submitter: Text
    submitted_on: Day
    question: _Body
    answer: Annotated[_Body | None, OrDash] = None
    answer_is_excerpt: Flag = False
    answered_on: Annotated[Day | None, OrDash] = None
    question_url: Annotated[Text | None, OrDash] = None
    answer_url: Annotated[Text | None, OrDash] = None

    @model_validator(mode="after")
    def _answer_follows_question(self) -> Self:
        if self.answered_on and self.answered_on < self.submitted_on:
            raise ValueError(f"answered_on ({self.answered_on}) is before submitted_on ({self.submitted_on})")
        return self


def _key(house: str, session: int, number: int) -> str:
    return f"written question {house} {session}-{number}"


def _read(file: InputFile) -> Iterator[Record | Reject]:
    for entry in entries(file, _REQUIRED):
        found = validate(WrittenQuestion, entry)
        if isinstance(found, list):
            key = peek(House, entry, "house"), peek(Integer, entry, "session"), peek(Integer, entry, "number")
            yield Reject(entry.place, found, _key(*key) if all(key) else None)
        else:
            document_id = f"{ROMANISED[found.house]}-{found.session}-{found.number:03d}"
            rows = {"parliament_written_questions": [{"document_id": document_id, **found.model_dump()}]}
            yield Record(entry.place, _key(found.house, found.session, found.number), rows)


READER = Reader(
    "parliament/written_questions",
    (".jsonl", ".json", *TABLE_SUFFIXES),
    {"parliament_written_questions": _COLUMNS},
    _read,
    marks=("submitter", "question"),
)
