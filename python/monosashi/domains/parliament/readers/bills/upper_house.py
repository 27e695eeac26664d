"""SmartNews's list of the upper house's business. Older editions name no submitters."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from monosashi.domains.parliament.readers.bills.fields import (
    BillNumber,
    Kind,
    PublishedSubmitters,
    Session,
    Submitters,
)
from monosashi.domains.parliament.readers.bills.states import BillState, earliest, other_business, read_state
from monosashi.ingest.fields import Day, OrDash, Text, folded
from monosashi.ingest.files import InputFile
from monosashi.ingest.reader import Entry, Problem, Record, Reject
from monosashi.ingest.tables import column_name

_PROMULGATION = "その他の情報_公布年月日"
HEADER = ("審議回次", "種類", "提出回次", "提出番号", "件名", _PROMULGATION)


class _Listing(BillState):
    session: Session = Field(alias="審議回次")
    submitted_session: Session = Field(alias="提出回次")
    kind: Kind = Field(alias="種類")
    number: BillNumber = Field(alias="提出番号")
    title: Text = Field(alias="件名")
    proposers: PublishedSubmitters | None = Field(None, alias="議案審議情報一覧_発議者")
    filed_by: PublishedSubmitters = Field(Submitters(), alias="議案審議情報一覧_提出者")
    submitted_on: Annotated[Day | None, OrDash] = Field(None, alias="議案審議情報一覧_提出日")
    lower_referred_on: Annotated[Day | None, OrDash] = Field(None, alias="衆議院委員会等経過情報_本付託日")
    upper_referred_on: Annotated[Day | None, OrDash] = Field(None, alias="参議院委員会等経過情報_本付託日")
    lower_decided_on: Annotated[Day | None, OrDash] = Field(None, alias="衆議院本会議経過情報_議決日")
    lower_result: Text | None = Field(None, alias="衆議院本会議経過情報_議決")
    upper_decided_on: Annotated[Day | None, OrDash] = Field(None, alias="参議院本会議経過情報_議決日")
    upper_result: Text | None = Field(None, alias="参議院本会議経過情報_議決")
    promulgated_on: Annotated[Day | None, OrDash] = Field(None, alias=_PROMULGATION)
    url: Text | None = Field(None, alias="議案url")

    def columns(self) -> dict[str, Any]:
        merged = {"proposers", "filed_by", "lower_referred_on", "upper_referred_on"}
        return {
            **self.model_dump(exclude=merged),
            **(self.proposers or self.filed_by).columns(),
            "source": "sangiin",
            "referred_on": earliest(self.lower_referred_on, self.upper_referred_on),
        }


def read_row(file: InputFile, entry: Entry) -> Record | Reject:
    """Of the CSV, or of the same columns as JSON."""
    cells = {column_name(name): value for name, value in entry.value.items()}
    kind = folded(cells.get("種類") or "").removesuffix("(表)")  # a slip in the list of session 201
    if kind and not kind.startswith("法律案"):
        return other_business(entry, file.path)
    if file.name.suffix.startswith(".json") and _PROMULGATION not in {*entry.columns, *cells}:
        entry = replace(entry, problem=Problem("required, though it may be blank", _PROMULGATION))
    return read_state(_Listing, replace(entry, value={**cells, "種類": kind}), "the upper house's list")
