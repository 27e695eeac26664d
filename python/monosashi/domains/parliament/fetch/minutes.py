"""Minutes from the National Diet Library's API, one file a meeting.

The meetings are listed first. So a run knows what it lacks and how far it has got, and nothing is lost when
newly published minutes shift the pages under it.
"""

import gzip
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from math import ceil
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from monosashi.domains.parliament.fetch.client import BadReplyError, Client, FetchError
from monosashi.domains.parliament.fetch.run import Run, progress
from monosashi.domains.parliament.readers.minutes import OTHER_KINDS
from monosashi.domains.parliament.readers.sites import LIBRARY
from monosashi.errors import UsageError

_PAGE_SIZES = {"meeting_list": 100, "meeting": 10}  # the most that the API allows
_FIRST_DAY = date(1947, 5, 20)

Query = Mapping[str, object]


class _Meeting(BaseModel):
    model_config = ConfigDict(frozen=True)

    issue_id: str = Field(alias="issueID", pattern="^[0-9A-Za-z]{1,64}$")  # it becomes a file's name
    kind: str | None = Field(None, alias="imageKind")
    session: int = Field(ge=0)
    held_on: date = Field(alias="date")

    @property
    def file_name(self) -> str:
        return f"{self.session}/{self.issue_id}.json.gz"


class _Envelope(BaseModel):
    total: int = Field(alias="numberOfRecords")
    next_position: int | None = Field(None, alias="nextRecordPosition")
    meetings: list[_Meeting] | None = Field(None, alias="meetingRecord")


@dataclass(frozen=True)
class _Page:
    total: int
    next_position: int | None
    records: Mapping[_Meeting, Mapping[str, Any]]


def scope(first: date | None, last: date | None, session: int | None) -> Query:
    """The API's conditions for a period, a session, or a period within a session."""
    if not first and not session:
        raise UsageError("Say which minutes to fetch: --from DATE [--until DATE], or --session N.")
    query: dict[str, object] = {"sessionFrom": session, "sessionTo": session} if session else {}
    if first or last:
        query["from"], query["until"] = first, last = first or _FIRST_DAY, last or date.today()
        if first > last:
            raise UsageError(f"The period starts ({first}) after it ends ({last}).")
    return query


def fetch_minutes(client: Client, run: Run, query: Query) -> None:
    listed = _list_meetings(client, run, query)
    minutes = [meeting for meeting in listed if meeting.kind not in OTHER_KINDS]
    if not minutes:
        run.warn("The library has no minutes for this period or session. They appear some weeks late.")
    wanted = {meeting for meeting in minutes if _is_wanted(run, meeting)}
    with progress("Fetching", len(wanted), "meeting") as bar:

        def save_wanted(conditions: Query) -> None:
            for page in _pages(client, "meeting", conditions):
                for meeting in (meeting for meeting in page.records if meeting in wanted):
                    if page.records[meeting].get("speechRecord"):
                        run.save(meeting.file_name, _packed(page.records[meeting]))
                        wanted.remove(meeting)
                        bar.update()

        for stretch in _stretches(listed, frozenset(wanted)):
            if len(wanted.intersection(stretch)) > ceil(len(stretch) / _PAGE_SIZES["meeting"]):
                # Ten meetings may be too much for one reply. What is missed is asked for singly below.
                with suppress(FetchError):
                    save_wanted({**query, "from": stretch[0].held_on, "until": stretch[-1].held_on})
            for meeting in (meeting for meeting in stretch if meeting in wanted):
                with run.attempt():
                    save_wanted({"issueID": meeting.issue_id})
                    if meeting in wanted:
                        raise FetchError(
                            f"meeting {meeting.issue_id} is listed, but came without its speeches"
                        )


def _is_wanted(run: Run, meeting: _Meeting) -> bool:
    return run.wants(meeting.file_name, lambda _: meeting.held_on)


def _list_meetings(client: Client, run: Run, query: Query) -> list[_Meeting]:
    listed: set[_Meeting] = set()
    with progress("Listing", None, "meeting") as bar:
        for page in _pages(client, "meeting_list", query):
            listed.update(page.records)
            bar.total = page.total
            bar.update(len(page.records))
    if len(listed) < page.total:
        run.fail(f"the library counts {page.total} meetings but listed {len(listed)}; its list has changed")
    return sorted(listed, key=lambda meeting: (meeting.held_on, meeting.issue_id))


def _stretches(listed: Sequence[_Meeting], wanted: frozenset[_Meeting]) -> Iterator[list[_Meeting]]:
    """The meetings of each unbroken run of sitting days that have a wanted one."""
    days = {meeting.held_on for meeting in wanted}
    for is_wanted, stretch in groupby(listed, key=lambda meeting: meeting.held_on in days):
        if is_wanted:
            yield list(stretch)


def _pages(client: Client, endpoint: str, query: Query) -> Iterator[_Page]:
    position = 1
    while True:
        paging = {"startRecord": position, "maximumRecords": _PAGE_SIZES[endpoint], "recordPacking": "json"}
        url = client.url(LIBRARY, f"/api/{endpoint}", {**query, **paging})
        page = client.get(url, _parse_page)
        yield page
        if page.next_position is None:
            return
        if page.next_position <= position:
            raise FetchError(f"{url}: the next page is said to start at {page.next_position}")
        position = page.next_position


def _parse_page(content: bytes) -> _Page:
    try:
        reply = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BadReplyError("the reply was cut short, or is not JSON") from error
    if isinstance(reply, dict) and "message" in reply and "numberOfRecords" not in reply:
        raise BadReplyError(f"an error reply ({reply['message']})")
    try:
        envelope = _Envelope.model_validate(reply)
    except ValidationError as error:
        detail = error.errors()[0]
        place = ".".join(map(str, detail["loc"])) or "top level"
        raise BadReplyError(f"not a reply of the minutes API ({place}: {detail['msg']})") from error
    if envelope.total and not envelope.meetings:
        raise BadReplyError(f"the reply counts {envelope.total} meetings but holds none")
    records = dict(zip(envelope.meetings or (), reply.get("meetingRecord") or (), strict=True))
    return _Page(envelope.total, envelope.next_position, records)


def _packed(record: Mapping[str, Any]) -> bytes:
    """The same record always gives the same bytes."""
    text = json.dumps(record, ensure_ascii=False)
    return gzip.compress(text.encode(errors="backslashreplace"), mtime=0)
