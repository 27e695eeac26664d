import gzip
import io
from datetime import UTC, date, datetime
from pathlib import PurePosixPath

import pyarrow as pa
import pytest
from pyarrow import parquet
from support import write_files

from monosashi.domains.parliament.readers.posts import READER
from monosashi.ingest.files import InputFile

SOCIAL = "parliament/social/"
HEADER = "post_id,topic,author_id,posted_at,text,stance\n"
POST = {"post_id": "1", "topic": "tram", "author_id": "7", "posted_at": "2025-02-04", "text": "賛成だ。"}


def as_parquet(rows):
    stream = io.BytesIO()
    parquet.write_table(pa.Table.from_pylist(rows), stream)
    return stream.getvalue()


def test_every_format_gives_the_same_post(land_files):
    typed = {**POST, "post_id": 1, "author_id": 7, "posted_at": datetime(2025, 2, 3, 20, tzinfo=UTC)}
    raw = land_files(
        {
            f"{SOCIAL}a.csv": f"{HEADER}1,tram,7,令和7年2月4日,賛成だ。,-\n".encode("cp932"),
            f"{SOCIAL}b.jsonl": [{**POST, "post_id": 1, "likes": 3}],
            f"{SOCIAL}c.parquet": as_parquet([typed]),
            f"{SOCIAL}d.parquet.gz": gzip.compress(as_parquet([{k.upper(): v for k, v in POST.items()}])),
            f"{SOCIAL}anchors.csv": "topic,stance,text\ntram,賛成,便利だ。\ntram,Oppose,無駄だ。\n",
        }
    )
    assert raw.rows("select * exclude (record_id, path, place) from raw.parliament_posts") == [
        ("tram", "1", "7", date(2025, 2, 4), "賛成だ。", None)
    ]
    assert raw.rows("select sum(records_duplicate), sum(records_rejected) from raw.files") == [(3, 0)]
    assert raw.column("select stance from raw.parliament_anchors order by text") == ["support", "oppose"]


def test_a_time_with_a_zone_belongs_to_its_day_in_japan(land_files):
    days = {
        "2025-02-03T14:59:59.000Z": 3,
        "2025-02-03T15:00:00.000Z": 4,
        "2025-02-03 15:00:00 UTC": 4,
        "2025/02/03 10:00 -0500": 4,
        "2025-02-03 23:59:00+09": 3,
        "2025-02-03 23:59:00 JST": 3,
        "2025/2/3 23:59": 3,
        "Mon Feb 03 15:00:00 +0000 2025": 4,
        "Mon, 03 Feb 2025 14:59:00 GMT": 3,
    }
    raw = land_files({f"{SOCIAL}a.jsonl": [{**POST, "post_id": at, "posted_at": at} for at in days]})
    assert dict(raw.rows("select post_id, day(posted_on) from raw.parliament_posts")) == days


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"posted_at": "2025-02-30"}, "posted_at = '2025-02-30': no such day"),
        ({"posted_at": "2025-02-03 15:00 PST"}, "posted_at: not a time with a zone"),
        ({"posted_at": 1738594800}, "posted_at: not a date"),
        ({"stance": "neutral"}, "stance: should be one of support, oppose"),
        ({"stanse": "support"}, "did you mean stance?"),
        ({"author_id": "1.23457E+17"}, "author_id: a spreadsheet has rounded this id"),
        ({"author_id": "-"}, "author_id: "),
        ({"text": " "}, "text: required"),
    ],
)
def test_a_bad_post_is_a_reject_that_names_the_cause(land_files, change, cause):
    raw = land_files({f"{SOCIAL}a.jsonl": [POST | change]})
    assert cause in raw.value("select cause from raw.rejects where place = 'line 1'")


def test_a_stance_is_read_under_another_name_and_other_columns_are_named(tmp_path):
    path = write_files(tmp_path, {"a.jsonl": [POST | {"立場": "賛成", "likes": 3, "memo": ""}]}) / "a.jsonl"
    file = InputFile(path, PurePosixPath(path.name), path.name)
    (post,) = READER.read(file)
    assert (post.rows["parliament_posts"][0]["stance"], file.unread) == ("support", ["the column likes"])


def test_no_reject_names_an_author(land_files):
    link = {**POST, "post_id": "https://social.example/secret/1", "author_id": "secret"}
    raw = land_files(
        {
            f"{SOCIAL}a.jsonl": [link, link | {"text": "@secret 反対だ。"}, ["1", "secret"], POST | {"author_id": ["secret"]}],
            f"{SOCIAL}swapped.csv": f"{HEADER}2,tram,2025-02-04,secret,賛成だ。,\n3,tram,7,2025-02-04,賛成だ。,secret\n",
        }
    )  # fmt: skip
    rejects = raw.rows("from raw.rejects")
    assert len(rejects) == 6
    assert "secret" not in str(rejects)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.parquet", as_parquet([POST])[:-9], "not a readable Parquet file"),
        ("a.parquet", as_parquet([{"post_id": "1", "topic": "t", "text": "x"}]), "author_id, posted_at"),
        ("anchors.csv", "topic,stance,text\nt,support,x\nt,oppose,x\n", "is given differently"),
    ],
    ids=["cut short", "columns missing", "both stances"],
)
def test_a_bad_file_is_rejected(land_files, name, content, cause):
    assert cause in land_files({SOCIAL + name: content}).value("select min(cause) from raw.rejects")
