"""Posts on a topic, and the anchor sentences that say what support and opposition sound like."""

import hashlib
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone
from email.utils import parsedate_to_datetime
from typing import Annotated

import pyarrow as pa
from pyarrow import parquet
from pydantic import AfterValidator, WrapValidator

from monosashi.domains.parliament.readers.other_columns import with_own_names
from monosashi.domains.parliament.readers.transcript import tidy_spaces
from monosashi.ingest.fields import Day, Input, OrDash, Text, folded, validate
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.formats import entries
from monosashi.ingest.limits import MAX_FILE_BYTES, MAX_PARQUET_ROWS, MB
from monosashi.ingest.open_input import OpenInput, keyword
from monosashi.ingest.reader import Entry, Problem, Reader, Record, Reject
from monosashi.ingest.tables import TABLE_SUFFIXES, column_name

_TABLES = {
    "parliament_posts": """
        topic varchar, post_id varchar, author_id varchar, posted_on date, text varchar, stance varchar
    """,
    "parliament_anchors": "topic varchar, stance varchar, text varchar",
}
_POST_FIELDS = ("post_id", "topic", "author_id", "posted_at", "text")
_STANCE = keyword(("support", "oppose"), {"賛成": "support", "反対": "oppose"})
_JAPAN = timezone(timedelta(hours=9))
_ZONED = re.compile(r"(.+?[t ]\d{1,2}:\d\d[\d:.,]*) *(?![ap]m$|jst$)([a-z+-].*)")
# As Twitter and feeds write it: `Sun Aug 31 00:28:56 +0000 2014`, `Sun, 31 Aug 2014 00:28:56 GMT`.
_IN_ENGLISH = re.compile(
    r"[a-z]{3},? (?:[a-z]{3} \d\d? [\d:]+ [+-]\d{4} \d{4}|\d\d? [a-z]{3} \d{4} [\d:]+ (?:[+-]\d{4}|gmt))"
)
# A spreadsheet shows, and saves, a long id as 1.23457E+17. Many authors then look like one.
_ROUNDED_ID = re.compile(r"\d(\.\d+)?[eE]\+\d\d")
_PARQUET_BATCH_ROWS = 10_000


def _in_japan(value: object, as_written: Callable[[object], date]) -> date:
    """A time with a zone belongs to its day in Japan; one without is taken as written."""
    text = folded(value)[:100]
    if _IN_ENGLISH.fullmatch(text):
        moment = parsedate_to_datetime(text)
        text = moment.replace(tzinfo=moment.tzinfo or UTC).isoformat().lower()
    zoned = _ZONED.fullmatch(text)
    if not zoned:
        return as_written(value)
    offset = zoned[2].removeprefix("utc").removeprefix("gmt").strip() or "z"
    try:
        moment = datetime.fromisoformat(f"{zoned[1].replace('/', '-')}{offset}".upper())
        return moment.astimezone(_JAPAN).date()
    except (ValueError, OverflowError):
        raise ValueError("not a time with a zone; write it as 2025-02-03T21:30:00+09:00") from None


def _whole(identifier: str) -> str:
    if _ROUNDED_ID.fullmatch(identifier):
        raise ValueError("a spreadsheet has rounded this id; export the column as text")
    return identifier


_Id = Annotated[Text, AfterValidator(_whole)]
_Body = Annotated[Text, AfterValidator(tidy_spaces)]


class _Post(OpenInput):
    guarded = ("stance",)

    post_id: _Id
    topic: Text
    author_id: Annotated[_Id, OrDash]
    posted_at: Annotated[Day, WrapValidator(_in_japan)]
    text: _Body
    stance: Annotated[Annotated[str, _STANCE] | None, OrDash] = None


class _Anchor(Input):
    topic: Text
    stance: Annotated[str, _STANCE]
    text: _Body


def _read(file: InputFile) -> Iterator[Record | Reject]:
    return _anchors(file) if file.name.stem.startswith("anchors") else _posts(file)


def _anchors(file: InputFile) -> Iterator[Record | Reject]:
    for entry in _entries(file, tuple(_Anchor.model_fields)):
        anchor = validate(_Anchor, entry)
        if isinstance(anchor, list):
            yield Reject(entry.place, anchor)
        else:
            key = f"the anchor 「{anchor.text}」 of {anchor.topic}"
            yield Record(entry.place, key, {"parliament_anchors": [anchor.model_dump()]})


def _posts(file: InputFile) -> Iterator[Record | Reject]:
    fields = frozenset(_Post.model_fields)
    for entry in _entries(file, _POST_FIELDS):
        post = validate(_Post, with_own_names(file, entry, fields))
        if isinstance(post, list):
            yield Reject(entry.place, [_anonymous(problem) for problem in post])
        else:
            row: dict[str, str | date | None] = post.model_dump()
            row["posted_on"] = row.pop("posted_at")
            yield Record(entry.place, _key(post), {"parliament_posts": [row]})


def _key(post: _Post) -> str:
    """Keys appear in rejects, and a post's id can name its author or lead to them."""
    digest = hashlib.blake2b(post.post_id.encode(errors="backslashreplace"), digest_size=10)
    return f"one post_id (digest {digest.hexdigest()}) of {post.topic}"


def _anonymous(problem: Problem) -> Problem:
    """Rejects are published. Any cell of a broken row may hold the author, so only a date is quoted."""
    is_date = problem.field == "posted_at" and re.fullmatch(
        r"'?\d{1,4}[-/.年][\d\s/.:+年月日TZ-]+'?", problem.value or ""
    )
    return problem if is_date else replace(problem, value=None)


def _entries(file: InputFile, required: tuple[str, ...]) -> Iterator[Entry]:
    return _parquet_rows(file, required) if file.name.suffix == ".parquet" else entries(file, required)


def _parquet_rows(file: InputFile, required: tuple[str, ...]) -> Iterator[Entry]:
    is_packed = file.relative.suffix.lower() == ".gz"
    try:
        with parquet.ParquetFile(pa.BufferReader(file.content()) if is_packed else file.location) as table:
            _refuse_oversized(table.metadata)
            names = [column_name(name) for name in table.schema_arrow.names]
            if missing := [name for name in required if name not in names]:
                raise UnreadableFileError(f"the file lacks the column(s) {', '.join(missing)}", "header")
            if repeated := [name for name in (*required, "stance") if names.count(name) > 1]:
                raise UnreadableFileError(f"the column {repeated[0]} stands twice; remove one", "header")
            batches = table.iter_batches(_PARQUET_BATCH_ROWS)
            rows = (row for batch in batches for row in batch.rename_columns(names).to_pylist())
            yield from (Entry(f"row {number}", row) for number, row in enumerate(rows, start=1))
    except (pa.ArrowException, ValueError, OverflowError) as error:
        raise UnreadableFileError(f"not a readable Parquet file ({error})") from error


def _refuse_oversized(metadata: parquet.FileMetaData) -> None:
    size = sum(metadata.row_group(index).total_byte_size for index in range(metadata.num_row_groups))
    if size > MAX_FILE_BYTES or metadata.num_rows > MAX_PARQUET_ROWS:
        limit = f"{MAX_FILE_BYTES // MB:,} MB or {MAX_PARQUET_ROWS:,} rows"
        raise UnreadableFileError(f"unpacks to more than {limit}; split it")


READER = Reader(
    "parliament/social",
    (".jsonl", ".json", ".parquet", *TABLE_SUFFIXES),
    _TABLES,
    _read,
    marks=("post_id", "author_id", "posted_at", "stance"),
)
