import duckdb
import pyarrow as pa
import pytest
from support import Database, write_files

from monosashi.ingest.assignment import assign_readers
from monosashi.ingest.files import UnreadableFileError
from monosashi.ingest.landing import land
from monosashi.ingest.reader import Reader, Record, SkippedFileError


@pytest.mark.parametrize(("error", "reject_count"), [(UnreadableFileError, 1), (SkippedFileError, 0)])
def test_a_file_given_up_midway_leaves_no_rows(tmp_path, error, reject_count):
    def read(file):
        yield Record("line 1", file.path, {"things": [{"name": file.name.stem}] * 30_000})
        if file.name.stem == "b":
            raise error("cut short")

    readers = [Reader("things", (".txt",), {"things": "name varchar"}, read)]
    folder = write_files(tmp_path, {f"things/{name}.txt": "" for name in "abc"})
    raw = Database(duckdb.connect())
    land(raw.connection, assign_readers([folder], readers), readers)
    assert raw.column("select distinct name from raw.things order by all") == ["a", "c"]
    assert raw.rows("select records_read, records_rejected from raw.files where path = 'things/b.txt'") == [
        (reject_count, reject_count)
    ]


def test_rows_that_have_landed_are_not_held_until_the_commit(tmp_path):
    held = []

    def read(file):
        for number in range(5):
            yield Record(f"line {number}", str(number), {"things": [{"name": "x" * 100}] * 20_000})
            held.append(pa.total_allocated_bytes())

    readers = [Reader("things", (".txt",), {"things": "name varchar"}, read)]
    files = assign_readers([write_files(tmp_path, {"things/a.txt": ""})], readers)
    land(duckdb.connect().begin(), files, readers)
    assert held[-1] - held[0] < 100 * 20_000


def test_json_lines_end_at_line_breaks_only(land_files):
    raw = land_files({"claims/a.jsonl": '{"id": "a\u2028b"}\r\n\r\n{"id": "c"}\r{"id": "d"}\n\n'})
    assert raw.rows("select case_id, place from raw.claims_cases") == [
        ("a\u2028b", "line 1"),
        ("c", "line 3"),
        ("d", "line 4"),
    ]
