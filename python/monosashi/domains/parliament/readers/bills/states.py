"""The state of one bill in one session, as one source gives it. A bill usually has several."""

from datetime import date
from typing import Annotated, Any, Self

from pydantic import model_validator

from monosashi.domains.parliament.readers.bills.fields import BillNumber, Kind, Session, bill_name
from monosashi.ingest.fields import Input, OrDash, Text, peek, validate
from monosashi.ingest.reader import Entry, Record, Reject

TABLE = "parliament_bills"
COLUMNS = """
    source varchar, session integer, submitted_session integer, kind varchar, number integer, title varchar,
    submitters varchar[], submitter_count integer, submitting_body varchar, submitted_on date,
    referred_on date, lower_decided_on date, lower_result varchar, upper_decided_on date,
    upper_result varchar, promulgated_on date, is_enacted boolean, weight double, url varchar
"""


class BillState(Input):
    """Each format gives these fields its own names, as aliases."""

    session: Annotated[Session | None, OrDash] = None
    submitted_session: Session
    kind: Kind
    number: BillNumber
    title: Text

    @model_validator(mode="after")
    def _follows_submission(self) -> Self:
        if self.session and self.session < self.submitted_session:
            raise ValueError(
                f"session {self.session} is before the bill was submitted, in {self.submitted_session}"
            )
        return self

    def columns(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in BillState.model_fields}


def read_state(model: type[BillState], entry: Entry, publication: str | None = None) -> Record | Reject:
    """A bill is rejected in all files at once: the broken row may be the one that enacts it.

    A `publication` changes as the bill advances, so two of its copies contradict each other only if they
    show the same steps and neither says more than the other.
    """
    state = validate(model, entry)
    if isinstance(state, list):
        kind, submitted_session, number = (
            peek(field, entry, model.model_fields[name].alias or name)
            for name, field in (("kind", Kind), ("submitted_session", Session), ("number", BillNumber))
        )
        is_known = kind and submitted_session and number
        return Reject(entry.place, state, bill_name(kind, submitted_session, number) if is_known else None)
    row = state.columns()
    bill = bill_name(state.kind, state.submitted_session, state.number)
    key = f"{bill} in session {state.session}" if state.session else bill
    if publication is None:
        return Record(entry.place, key, {TABLE: [row]}, bill)
    days = sorted(str(value) for value in row.values() if isinstance(value, date))
    names_all = len(row["submitters"]) == row["submitter_count"]
    fullness = f"{sum(map(bool, row.values())):02d}{names_all:d}"
    steps = ", ".join([publication, *days, *filter(None, [row["lower_result"], row["upper_result"]])])
    return Record(entry.place, f"{key} ({steps})", {TABLE: [row]}, bill, fullness)


def other_business(entry: Entry, path: str) -> Record | Reject:
    """A budget, treaty or motion in a list of bills: counted as read, and not kept."""
    if entry.problem:
        return Reject(entry.place, [entry.problem])
    return Record(entry.place, f"{path}, {entry.place}", {})


def earliest(*days: date | None) -> date | None:
    return min(filter(None, days), default=None)
