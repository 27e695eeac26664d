"""The reader of parliament/bills: the plain format, and telling it from the publishers'."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any

from monosashi.domains.parliament.readers.bills import lower_house, upper_house
from monosashi.domains.parliament.readers.bills.fields import CABINET, Session, TypedSubmitters, Weight
from monosashi.domains.parliament.readers.bills.states import COLUMNS, TABLE, BillState, read_state
from monosashi.domains.parliament.readers.other_columns import with_own_names
from monosashi.ingest.fields import Day, Flag, OrDash, Text
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.formats import entries
from monosashi.ingest.html import HTML_SUFFIXES
from monosashi.ingest.open_input import OpenInput
from monosashi.ingest.reader import Entry, Problem, Reader, Record, Reject
from monosashi.ingest.tables import TABLE_SUFFIXES, column_name, table_entries

_HEADER = ("submitted_session", "kind", "number", "title", "submitters", "is_enacted")
_HEADERS = (_HEADER, lower_house.HEADER, lower_house.FULL_HEADER, upper_house.HEADER)


class _PlainBill(BillState, OpenInput):
    guarded = ("session", "submitted_on", "weight")

    session: Annotated[Session | None, OrDash] = None
    submitters: TypedSubmitters
    is_enacted: Flag
    submitted_on: Annotated[Day | None, OrDash] = None
    weight: Weight = None
    url: Annotated[Text | None, OrDash] = None

    def columns(self) -> dict[str, Any]:
        return {
            **self.model_dump(exclude={"submitters"}),
            **self.submitters.columns(),
            "source": "plain",
            "weight": None if self.weight is None else float(self.weight),
        }


def _read(file: InputFile) -> Iterator[Record | Reject]:
    if file.name.suffix in HTML_SUFFIXES:
        yield lower_house.read_page(file)
    elif file.name.suffix in TABLE_SUFFIXES:
        for entry in table_entries(file, *_HEADERS, may_repeat=[lower_house.TITLE]):
            yield _read_entry(file, entry)
    else:
        yield from (_read_entry(file, entry) for entry in _named(entries(file)))


def _named(items: Iterator[Entry]) -> Iterator[Entry]:
    """SmartNews's JSON is a table: a list of rows, the first of which is the header."""
    names: list[str] = []
    for entry in items:
        if not isinstance(entry.value, list):
            yield entry
        elif not names:
            names = [column_name(str(cell)) for cell in entry.value]
            if not any(set(header) <= set(names) for header in _HEADERS):
                raise UnreadableFileError(
                    "should be a JSON object, or the header of a list of bills", entry.place
                )
        else:
            cells = {
                name: cell for name, cell in zip(names, entry.value, strict=False) if cell not in ("", None)
            }
            is_whole = len(entry.value) == len(names)
            problem = None if is_whole else Problem(f"{len(entry.value)} cells under {len(names)} columns")
            yield Entry(entry.place, cells, problem, names)


def _read_entry(file: InputFile, entry: Entry) -> Record | Reject:
    cells = entry.value if isinstance(entry.value, Mapping) else {}
    names = {*entry.columns, *cells}
    if "submitted_session" not in names:
        if names & {"議案提出回次", "掲載回次"}:
            return lower_house.read_row(file, entry)
        if "審議回次" in names:
            return upper_house.read_row(file, entry)
    if cells.get("kind") == "閣法" and not cells.get("submitters"):
        entry = replace(entry, value={**cells, "submitters": CABINET})
    return read_state(_PlainBill, with_own_names(file, entry, _PlainBill.model_fields))


READER = Reader(
    "parliament/bills",
    (".jsonl", ".json", *TABLE_SUFFIXES, *HTML_SUFFIXES),
    {TABLE: COLUMNS},
    _read,
    marks=("submitters", "is_enacted", "審議回次", "議案提出回次", "掲載回次"),
)
