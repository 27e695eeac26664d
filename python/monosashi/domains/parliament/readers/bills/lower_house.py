"""The lower house's progress pages (議案審議経過情報), and SmartNews's lists of the same fields."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, TypeAdapter, ValidationError, model_validator

from monosashi.domains.parliament.readers.bills.fields import (
    KINDS,
    BillNumber,
    Kind,
    PublishedSubmitters,
    Session,
    Submitters,
)
from monosashi.domains.parliament.readers.bills.states import BillState, earliest, other_business, read_state
from monosashi.domains.parliament.readers.sites import bill_page_url
from monosashi.ingest.fields import Day, OrDash, Text, folded
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.html import is_whole_page, page_title, parse_html, table_rows
from monosashi.ingest.reader import Entry, Record, Reject, SkippedFileError
from monosashi.ingest.tables import column_name

TITLE = "議案件名"
_SESSION = "掲載回次"
_PROMULGATION = "公布年月日/法律番号"
HEADER = ("議案種類", "議案提出回次", "議案番号", TITLE, "議案提出者", _PROMULGATION)
FULL_HEADER = (_SESSION, "議案種類", "提出回次", "番号", TITLE, "議案提出者", _PROMULGATION)
"""The list of all sessions, gian.csv, has other names for the bill's key."""
_KEY_NAMES = {"提出回次": "議案提出回次", "番号": "議案番号"}
_LIST_PAGE = re.compile(r"kaiji(\d{1,4})(?!\d)")
_URL = "経過情報url"
_PAGE_ID = re.compile(r"[0-9a-f]{7}")
_DAY = TypeAdapter(Day)


@dataclass(frozen=True)
class _Step:
    day: date | None = None
    result: str | None = None


def _step(value: Any) -> _Step:
    """`令和 7年 3月 4日／可決`; either half may be blank."""
    day, _, result = (half.strip() for half in " ".join(folded(value).split()).partition("/"))
    try:
        return _Step(_DAY.validate_python(day) if day else None, result or None)
    except ValidationError:
        raise ValueError("should be a date and a result, as in 令和7年3月4日／可決") from None


_DatedStep = Annotated[_Step, PlainValidator(_step)]


class _Progress(BillState):
    session: Session = Field(alias=_SESSION)
    submitted_session: Session = Field(alias="議案提出回次")
    kind: Kind = Field(alias="議案種類")
    number: BillNumber = Field(alias="議案番号")
    title: Text = Field(alias=TITLE)
    # Blank where a bill comes back from the other house, which gets a row of its own.
    filed_by: PublishedSubmitters = Field(Submitters(), alias="議案提出者")
    listed: PublishedSubmitters | None = Field(None, alias="議案提出者一覧")
    status: Text | None = Field(None, alias="審議状況")
    lower_received_on: Annotated[Day | None, OrDash] = Field(None, alias="衆議院議案受理年月日")
    upper_received_on: Annotated[Day | None, OrDash] = Field(None, alias="参議院議案受理年月日")
    lower_referral: _DatedStep = Field(_Step(), alias="衆議院付託年月日/衆議院付託委員会")
    upper_referral: _DatedStep = Field(_Step(), alias="参議院付託年月日/参議院付託委員会")
    lower_vote: _DatedStep = Field(_Step(), alias="衆議院審議終了年月日/衆議院審議結果")
    upper_vote: _DatedStep = Field(_Step(), alias="参議院審議終了年月日/参議院審議結果")
    promulgation: _DatedStep = Field(_Step(), alias=_PROMULGATION)
    url: Text | None = Field(None, alias=_URL)

    @model_validator(mode="after")
    def _list_fits_the_count(self) -> Self:
        if self.listed and self.filed_by.count and len(self.listed.names) > self.filed_by.count:
            raise ValueError(
                f"議案提出者一覧 has {len(self.listed.names)} names for {self.filed_by.count} submitters"
            )
        return self

    def columns(self) -> dict[str, Any]:
        submitters = self.filed_by
        if self.listed:
            count = submitters.count or self.listed.count
            submitters = replace(submitters, names=self.listed.names, count=count)
        received_on = earliest(self.lower_received_on, self.upper_received_on)
        return {
            **super().columns(),
            **submitters.columns(),
            "source": "shugiin",
            "submitted_on": received_on if self.session == self.submitted_session else None,
            "referred_on": earliest(self.lower_referral.day, self.upper_referral.day),
            "lower_decided_on": self.lower_vote.day,
            "lower_result": self.lower_vote.result,
            "upper_decided_on": self.upper_vote.day,
            "upper_result": self.upper_vote.result,
            "promulgated_on": self.promulgation.day,
            "is_enacted": self.status == "成立" if self.status else None,
            "url": self.url,
        }


def read_row(file: InputFile, entry: Entry) -> Record | Reject:
    """SmartNews's list of one session tells that session only by its file name."""
    cells = {column_name(name): value for name, value in entry.value.items()}
    is_full_list = "議案提出回次" not in {*entry.columns, *cells}
    if is_full_list:
        cells = {_KEY_NAMES.get(name, name): value for name, value in cells.items()}
    entry = replace(entry, value=cells)
    if not _is_bill(entry.value):
        return other_business(entry, file.path)
    if _SESSION not in entry.value:
        if not (named := _LIST_PAGE.search(file.name.stem)):
            raise UnreadableFileError(
                f"nothing tells which session this lists; name it like kaiji217.csv, or fill {_SESSION}",
                entry.place,
            )
        entry = replace(entry, value={**entry.value, _SESSION: named[1]})
    return read_state(_Progress, entry, "the full list" if is_full_list else "a session's list")


def read_page(file: InputFile) -> Record | Reject:
    """A bill has a page for each session in which it is pending. The link back to the list tells which."""
    text = file.text()
    page = parse_html(text)
    if page_title(page).endswith("議案の一覧"):
        raise SkippedFileError(
            "an index page; the bills are read from the progress pages (経過) that it links"
        )
    if not is_whole_page(text):
        raise UnreadableFileError("the page is cut short; fetch it again")
    cells = {column_name(row[0]): row[1] for row in table_rows(page) if len(row) == 2}
    if "議案種類" in cells and not _is_bill(cells):
        raise SkippedFileError("the progress of a budget, treaty, motion or other business that is no bill")
    if missing := [name for name in HEADER if name not in cells]:
        raise UnreadableFileError(f"not a bill's progress page (議案審議経過情報): it has no {missing[0]}")
    sessions = {found[1] for link in page.iter("a") if (found := _LIST_PAGE.search(link.get("href", "")))}
    if len(sessions) != 1:
        raise UnreadableFileError("no link to one session's list (議案の一覧) tells the page's session")
    if _PAGE_ID.fullmatch(file.name.stem):  # the page still has the name that the house gave it
        cells[_URL] = bill_page_url(file.name.stem.upper())
    return read_state(
        _Progress, Entry("whole page", {**cells, _SESSION: sessions.pop()}), "its progress page"
    )


def _is_bill(cells: dict[str, str]) -> bool:
    """Amendments moved on the floor stand among the bills, without their text.

    So do a few unnumbered rows on a bill's return from the other house, which name no submitter.
    """
    names = ("議案種類", "議案番号", "議案提出者", TITLE)
    kind, number, submitter, title = (folded(cells.get(name) or "") for name in names)
    return not kind or (kind in KINDS and bool(number or submitter) and not title.endswith("修正案"))
