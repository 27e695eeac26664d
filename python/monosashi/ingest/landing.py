"""Lands the accepted records of the data folders in the `raw` schema, reading only new and changed files.

The schema `landing` remembers what that takes: `files`, the ledger of `records`, and beside each raw table
the rows of duplicate and rejected records, which another file's removal can bring back.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import duckdb
from tqdm import tqdm

from monosashi.core.fingerprints import reading_fingerprint
from monosashi.core.output import first_few
from monosashi.ingest import ledger, seeds
from monosashi.ingest.assignment import Files, is_bystander
from monosashi.ingest.audits import audit
from monosashi.ingest.files import InputFile
from monosashi.ingest.raw_tables import RawTable
from monosashi.ingest.reader import BYSTANDER, Reader

_FILES = """
    path varchar, domain varchar, reader varchar, sha256 varchar, skip_reason varchar, fingerprint varchar,
    first_id bigint, record_count bigint, unread varchar, data_folder varchar
"""
_PROVENANCE = "record_id bigint, path varchar, place varchar"
# Records are numbered in reading order, and each reader apart, so that one's files never renumber another's.
_IDS_PER_READER = 10**12
_PARTS_NAMED = 20


@dataclass(frozen=True)
class _Found:
    """A row of landing.files."""

    path: str
    domain: str | None
    reader: str | None = None
    sha256: str | None = None
    skip_reason: str | None = None
    fingerprint: str | None = None
    first_id: int = 0
    record_count: int = 0
    unread: str | None = None
    data_folder: str | None = None


def land(connection: duckdb.DuckDBPyConnection, files: Files, readers: Sequence[Reader]) -> None:
    """Rejected and duplicate records are counted, and leave no rows. Nor does what was landed before."""
    readers = [*readers, seeds.READER]
    _forget_if_read_otherwise(connection)
    columns = {name: f"{_PROVENANCE}, {each}" for reader in readers for name, each in reader.tables.items()}
    tables = {name: RawTable(connection, name, each) for name, each in columns.items()}
    for name, each in columns.items():
        RawTable(connection, name, each, "landing")
    writer = ledger.RecordWriter(RawTable(connection, "records", ledger.COLUMNS, "landing"), tables)
    for name in _tables_of(connection, "landing.records", readers):
        connection.execute(f"insert into raw.{name} from landing.{name}; delete from landing.{name}")
    _read_changes(connection, files, readers, writer)
    RawTable(connection, "parameter_defaults", seeds.COLUMNS).replace(seeds.default_rows())

    connection.execute("create table raw.records as from landing.records")
    for query_file in _audits(connection, readers):
        audit(connection, query_file)
    connection.execute((Path(__file__).parent / "settle.sql").read_text(encoding="utf-8"))
    connection.execute(
        "create temp table dropped as select record_id, reader from settled where fate != 'accepted'"
    )
    for name in _tables_of(connection, "dropped", readers):
        rows = f"from raw.{name} where record_id in (select record_id from dropped)"
        connection.execute(f"insert into landing.{name} {rows}; delete {rows}")
    connection.execute("drop table settled; drop table dropped")


def _audits(connection: duckdb.DuckDBPyConnection, readers: Sequence[Reader]) -> list[Path]:
    """Those of the domains that have records. Any of them may reject an overridden parameter."""
    rows = connection.execute("select distinct split_part(reader, '/', 1) from landing.records").fetchall()
    present = {folder for (folder,) in rows}
    return [
        reader.audit
        for reader in readers
        if reader.audit and present & {reader.folder.partition("/")[0], seeds.READER.folder}
    ]


def _tables_of(connection: duckdb.DuckDBPyConnection, records: str, readers: Sequence[Reader]) -> set[str]:
    """The raw tables that can hold rows of the records in the table `records`."""
    folders = {
        folder for (folder,) in connection.execute(f"select distinct reader from {records}").fetchall()
    }
    return {name for reader in readers if reader.folder in folders for name in reader.tables}


def is_read_alike(connection: duckdb.DuckDBPyConnection) -> bool:
    """Whether the landed files were read by this code, seeds and libraries. Others may read differently."""
    return connection.execute("from landing.environment").fetchall() == [(reading_fingerprint(),)]


def _forget_if_read_otherwise(connection: duckdb.DuckDBPyConnection) -> None:
    connection.execute("create schema if not exists landing")
    connection.execute("create table if not exists landing.environment (digest varchar)")
    if not is_read_alike(connection):
        for schema in ("raw", "landing"):
            connection.execute(f"drop schema if exists {schema} cascade; create schema {schema}")
        connection.execute("create table landing.environment as select ? as digest", [reading_fingerprint()])


def _read_changes(
    connection: duckdb.DuckDBPyConnection,
    files: Files,
    readers: Sequence[Reader],
    writer: ledger.RecordWriter,
) -> None:
    listing = RawTable(connection, "files", _FILES, "landing")
    before = {row[0]: _Found(*row) for row in connection.execute("from landing.files").fetchall()}
    now = {file: _describe(file, reader) for file, reader in files.items()}
    kept = {
        found.path: earlier
        for found in now.values()
        if found.fingerprint
        and (earlier := before.get(found.path))
        and earlier.fingerprint == found.fingerprint
    }
    tables = [writer.ledger, *writer.tables.values()]
    if gone := [path for path, found in before.items() if found.record_count and path not in kept]:
        for table in tables:
            connection.execute(f"delete from {table.name} where path in (select unnest(?))", [gone])

    folders = sorted(reader.folder for reader in readers)
    next_ids = Counter({folder: index * _IDS_PER_READER for index, folder in enumerate(folders)})
    shifts = []
    for file, reader in tqdm(files.items(), desc="Reading", unit="file", disable=None, leave=False):
        if reader is None or now[file].skip_reason:
            continue
        first_id = next_ids[reader.folder]
        if found := kept.get(file.path):
            if found.record_count and first_id != found.first_id:
                shifts.append({"path": file.path, "shift": first_id - found.first_id})
        else:
            file.unread.clear()
            count, skip_reason, is_repeatable = writer.read(file, reader, first_id)
            fingerprint = now[file].fingerprint if is_repeatable else None
            found = replace(now[file], record_count=count, skip_reason=skip_reason, fingerprint=fingerprint)
            if file.unread and not skip_reason:
                found = replace(found, unread=_listed(file.unread))
        now[file] = replace(found, first_id=first_id, data_folder=file.data_folder)
        next_ids[reader.folder] += found.record_count
    for table in tables:
        table.flush()
    if shifts:
        RawTable(connection, "shifts", "path varchar, shift bigint", "landing").replace(shifts)
        for table in tables:
            connection.execute(
                f"update {table.name} as moved set record_id = record_id + shift "
                "from landing.shifts where moved.path = shifts.path"
            )
    listing.replace(map(vars, now.values()))


def _listed(parts: Sequence[str]) -> str:
    return first_few(parts, _PARTS_NAMED, "; ").encode(errors="backslashreplace").decode()


def _describe(file: InputFile, reader: Reader | None) -> _Found:
    parts = file.relative.parts
    found = _Found(file.path, parts[0].lower() if len(parts) > 1 else None, data_folder=file.data_folder)
    if reader is None:
        return replace(found, skip_reason="no reader takes this kind of file in this folder")
    if is_bystander(file, reader):
        return replace(found, reader=reader.folder, skip_reason=BYSTANDER)
    fingerprint = file.fingerprint()
    return replace(
        found, reader=reader.folder, fingerprint=fingerprint, sha256=fingerprint and fingerprint.split()[0]
    )
