"""Written questions (質問主意書) with the cabinet's answers (答弁書), as records or as the houses' pages."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from monosashi.domains.parliament.houses import ROMANISED, House
from monosashi.domains.parliament.readers.name_lists import AND_OTHERS, listed_names
from monosashi.domains.parliament.readers.other_columns import with_own_names
from monosashi.domains.parliament.readers.sites import written_page_url
from monosashi.domains.parliament.readers.transcript import tidy_spaces
from monosashi.domains.parliament.readers.written_pages import page_entry
from monosashi.ingest.fields import Day, Flag, Input, Integer, OrDash, Text, peek, validate
from monosashi.ingest.files import InputFile
from monosashi.ingest.formats import entries
from monosashi.ingest.html import HTML_SUFFIXES
from monosashi.ingest.open_input import OpenInput
from monosashi.ingest.reader import Entry, Problem, Reader, Record, Reject, Row
from monosashi.ingest.tables import TABLE_SUFFIXES

_COLUMNS = """
    document_id varchar, house varchar, session integer, number integer, title varchar, submitter varchar,
    submitted_on date, question varchar, answer varchar, answer_is_excerpt boolean, answered_on date,
    question_url varchar, answer_url varchar, is_page boolean
"""
_REQUIRED = ("house", "session", "number", "title", "submitter", "submitted_on", "question")
_LONGEST_SIGNATURE = 2_000
_Body = Annotated[Text, AfterValidator(tidy_spaces)]


def _lead(names: str) -> str:
    """A joint question is its first signer's."""
    lead = next(listed_names(names[:_LONGEST_SIGNATURE]), None)
    if lead is None or AND_OTHERS.fullmatch(lead):
        raise ValueError("should be the signers' names, the lead first")
    return lead


def _joined(value: object) -> object:
    return ";".join(value) if isinstance(value, list) and all(type(item) is str for item in value) else value


_Lead = Annotated[Text, BeforeValidator(_joined), AfterValidator(_lead)]


class _Numbered(Input):
    house: House
    session: Integer
    number: Annotated[Integer, Field(ge=1)]

    @property
    def document_id(self) -> str:
        return f"{ROMANISED[self.house]}-{self.session}-{self.number:03d}"


class WrittenQuestion(_Numbered, OpenInput):
    guarded = ("answer", "answer_is_excerpt", "answered_on")

    title: Text
    submitter: _Lead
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


class _AnswerPage(_Numbered):
    answered_on: Day = Field(alias="date")
    title: Text | None = None
    answer: _Body = Field(alias="text")


class _QuestionPage(_Numbered):
    submitted_on: Day = Field(alias="date")
    title: Text
    submitter: _Lead
    question: _Body = Field(alias="text")


def _key(house: str, session: int, number: int) -> str:
    return f"written question {house} {session}-{number}"


def _read(file: InputFile) -> Iterator[Record | Reject]:
    if file.name.suffix in HTML_SUFFIXES:
        yield _page_record(page_entry(file.text()))
    else:
        for entry in entries(file, _REQUIRED):
            yield _plain_record(with_own_names(file, entry, WrittenQuestion.model_fields))


def _plain_record(entry: Entry) -> Record | Reject:
    found = validate(WrittenQuestion, entry)
    if isinstance(found, list):
        return _reject(entry, found)
    return Record(entry.place, _key(found.house, found.session, found.number), _rows(found, is_page=False))


def _page_record(entry: Entry) -> Record | Reject:
    """A page is half of a written question: a record of its own, but rejected with the other half."""
    is_answer = entry.value["is_answer"]
    model: type[_Numbered] = _AnswerPage if is_answer else _QuestionPage
    found = validate(model, entry)
    if isinstance(found, list):
        return _reject(entry, found)
    part = "answer" if is_answer else "question"
    unit = _key(found.house, found.session, found.number)
    link = {f"{part}_url": written_page_url(found.house, found.session, found.number, is_answer)}
    return Record(entry.place, f"the {part} page of {unit}", _rows(found, is_page=True, **link), unit)


def _rows(found: _Numbered, **more: object) -> dict[str, list[Row]]:
    return {
        "parliament_written_questions": [{"document_id": found.document_id, **found.model_dump(), **more}]
    }


def _reject(entry: Entry, problems: list[Problem]) -> Reject:
    key = peek(House, entry, "house"), peek(Integer, entry, "session"), peek(Integer, entry, "number")
    return Reject(entry.place, problems, _key(*key) if all(key) else None)


READER = Reader(
    "parliament/written_questions",
    (".jsonl", ".json", *TABLE_SUFFIXES, *HTML_SUFFIXES),
    {"parliament_written_questions": _COLUMNS},
    _read,
    marks=("submitter", "question"),
)
