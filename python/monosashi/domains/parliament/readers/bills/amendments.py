"""Amendments (修正案), each with the passage that it changes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Self

from pydantic import model_validator

from monosashi.domains.parliament.houses import House
from monosashi.domains.parliament.readers.bills.fields import (
    BillNumber,
    Kind,
    Session,
    TypedSubmitters,
    Weight,
)
from monosashi.domains.parliament.readers.other_columns import with_own_names
from monosashi.ingest.fields import Day, Flag, OrDash, Text, peek, validate
from monosashi.ingest.files import InputFile
from monosashi.ingest.formats import entries
from monosashi.ingest.open_input import OpenInput
from monosashi.ingest.reader import Problem, Reader, Record, Reject
from monosashi.ingest.tables import TABLE_SUFFIXES

_COLUMNS = """
    amendment_id varchar, submitted_session integer, kind varchar, number integer, session integer,
    house varchar, submitted_on date, submitters varchar[], submitter_count integer, submitting_body varchar,
    is_adopted boolean, text_before varchar, text_after varchar, weight double, url varchar
"""
_TEXTS = ("text_before", "text_after")
_HEADER = ("amendment_id", "submitted_session", "kind", "number", "session", "submitters", "is_adopted")


class _Amendment(OpenInput):
    guarded = ("weight", "house", "submitted_on")

    amendment_id: Text
    submitted_session: Session
    kind: Kind
    number: BillNumber
    session: Session
    submitters: TypedSubmitters
    is_adopted: Flag
    text_before: Text = ""
    text_after: Text = ""
    weight: Weight = None
    house: Annotated[House | None, OrDash] = None
    submitted_on: Annotated[Day | None, OrDash] = None
    url: Annotated[Text | None, OrDash] = None

    @model_validator(mode="after")
    def _amends_something(self) -> Self:
        if self.session < self.submitted_session:
            raise ValueError(
                f"session {self.session} is before the bill was submitted, in {self.submitted_session}"
            )
        if not any(map(str.isalnum, self.text_before + self.text_after)):
            raise ValueError("text_before and text_after are both empty")
        return self


def _read(file: InputFile) -> Iterator[Record | Reject]:
    for entry in entries(file, (*_HEADER, *_TEXTS)):
        # An empty side gives the greatest impact, so it must be meant: a table's header vouches for it.
        is_json = file.name.suffix not in TABLE_SUFFIXES and isinstance(entry.value, Mapping)
        if is_json and (absent := [name for name in _TEXTS if name not in entry.value]):
            entry = replace(entry, problem=Problem('required; write "" for an empty side', absent[0]))
        found = validate(_Amendment, with_own_names(file, entry, _Amendment.model_fields))
        if isinstance(found, list):
            amendment_id = peek(Text, entry, "amendment_id")
            yield Reject(entry.place, found, amendment_id and f"amendment {amendment_id}")
        else:
            row = {
                **found.model_dump(exclude={"submitters"}),
                **found.submitters.columns(),
                "weight": None if found.weight is None else float(found.weight),
            }
            yield Record(entry.place, f"amendment {found.amendment_id}", {"parliament_amendments": [row]})


READER = Reader(
    "parliament/amendments",
    (".jsonl", ".json", *TABLE_SUFFIXES),
    {"parliament_amendments": _COLUMNS},
    _read,
    audit=Path(__file__).parent / "amendments_audit.sql",
    marks=("submitters", "amendment_id", "is_adopted"),
)
