"""Reads every file of the data folders and lands the accepted records in the `raw` schema."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

import duckdb
from tqdm import tqdm

from monosashi.errors import DataError, UsageError
from monosashi.ingest import seeds
from monosashi.ingest.files import InputFile, UnreadableFileError, find_files
from monosashi.ingest.raw_tables import RawTable
from monosashi.ingest.reader import BYSTANDER, Problem, Reader, Record, Reject, Row, SkippedFileError
from monosashi.ingest.single_files import place_file

_FILES = "path varchar, domain varchar, reader varchar, sha256 varchar, skip_reason varchar"
_RECORDS = """
    record_id bigint, reader varchar, path varchar, place varchar, record_key varchar, unit varchar,
    version varchar, digest blob, field varchar, value varchar, cause varchar, spoils_file boolean
"""
_PROVENANCE = "record_id bigint, path varchar, place varchar"
# An override that two files give differently is about to be rejected, which leaves the default.
_PARAMETERS_IN_FORCE = """
    parameters_in_force as (
        select seed, row_key, arg_max(cells, is_override) as cells
        from (
            select seed, row_key, cells, false as is_override from raw.parameter_defaults
            union all
            select seed, row_key, min(cells), true from raw.parameter_overrides
            group by seed, row_key having count(distinct cells) = 1
        )
        group by seed, row_key
    )
"""
_REJECT_FAULTS = """
    update raw.records as records
    set field = found.field, value = found.value, cause = found.cause
    from (
        select
            record_id,
            first(field order by field, value) as field,
            first(value order by field, value) as value,
            string_agg(concat(field, ' = ' || value, ': ', cause), '; ' order by field, value, cause)
                as cause
        from (select distinct record_id, field, value, cause from faults)
        group by record_id
    ) as found
    where records.record_id = found.record_id
"""


@dataclass
class _RecordWriter:
    """Passes records on as they are read: those of one large file would not fit in memory together."""

    ledger: RawTable
    tables: Mapping[str, RawTable]
    next_id: int = 0

    def write(self, file: InputFile, reader: Reader, outcomes: Iterable[Record | Reject]) -> None:
        """If the reader gives up midway, what it had read is taken back."""
        first_id = self.next_id
        try:
            for outcome in outcomes:
                origin = {"record_id": self.next_id, "path": file.path, "place": outcome.place}
                self.next_id += 1
                entry = _ledger_entry(outcome)
                self.ledger.extend([{**origin, "reader": reader.folder, **entry}])
                if isinstance(outcome, Record) and "cause" not in entry:
                    for name, rows in outcome.rows.items():
                        self.tables[name].extend({**row, **origin} for row in rows)
        except (SkippedFileError, UnreadableFileError, OSError):
            if self.next_id > first_id:
                for table in (self.ledger, *(self.tables[name] for name in reader.tables)):
                    table.delete_from_record(first_id)
            raise


def assign_readers(folders: Sequence[Path], readers: Sequence[Reader]) -> dict[InputFile, Reader | None]:
    """Each file in reading order, with the reader that takes it."""
    assigned: dict[InputFile, Reader | None] = {}
    for folder, files in find_files(folders).items():
        taken = {file: _reader_for(file, [*readers, seeds.READER]) for file in files}
        if not any(taken.values()):
            raise DataError(f"{folder} holds nothing to read. {_expected_folders(readers)}")
        assigned |= taken
    if all(reader in (None, seeds.READER) for reader in assigned.values()):
        raise DataError(f"There are parameters but no data. {_expected_folders(readers)}")
    return dict(sorted(assigned.items(), key=lambda item: (str(item[0].relative), item[0].path)))


def assign_readers_with_files(
    paths: Sequence[Path], readers: Sequence[Reader], as_folder: str | None = None
) -> dict[InputFile, Reader | None]:
    """As `assign_readers`, where any path may be a single file. `as_folder` names the reader of those."""
    if missing := [path for path in paths if not path.exists()]:
        raise UsageError(f"{missing[0]} does not exist. Give a data folder or one input file.")
    folders = [path for path in paths if path.is_dir()]
    if as_folder and len(folders) == len(paths):
        raise UsageError("--as is for single files; in a data folder, the subfolder tells what a file is.")
    assigned = assign_readers(folders, readers) if folders else {}
    seen = {file.location.resolve() for file, reader in assigned.items() if reader}
    names = {file.path for file in assigned}
    every_reader = [*readers, seeds.READER]
    for path in paths:
        if not path.is_dir() and path.resolve() not in seen:
            seen.add(path.resolve())
            file = place_file(path.absolute() if str(path) in names else path, every_reader, as_folder)
            assigned[file] = _reader_for(file, every_reader)
    return assigned


def land(
    connection: duckdb.DuckDBPyConnection,
    files: Mapping[InputFile, Reader | None],
    readers: Sequence[Reader],
) -> None:
    """Replaces the `raw` schema. Rejected and duplicate records are counted, and leave no rows."""
    connection.execute("drop schema if exists raw cascade; create schema raw")
    tables = {
        name: RawTable(connection, name, f"{_PROVENANCE}, {columns}")
        for reader in (*readers, seeds.READER)
        for name, columns in reader.tables.items()
    }
    found = RawTable(connection, "found_files", _FILES)
    records = _RecordWriter(RawTable(connection, "records", _RECORDS), tables)
    defaults = RawTable(connection, "parameter_defaults", seeds.COLUMNS).extend(seeds.default_rows())
    for file, reader in tqdm(files.items(), desc="Reading", unit="file", disable=None, leave=False):
        found.extend([_read(file, reader, records)])
    for table in (*tables.values(), found, records.ledger, defaults):
        table.flush()
    for audit in (reader.audit for reader in readers if reader.audit):
        _audit(connection, audit.read_text(encoding="utf-8"))
    connection.execute((Path(__file__).parent / "settle.sql").read_text(encoding="utf-8"))
    dropped = "select record_id from settled where fate != 'accepted'"
    for name in tables:
        connection.execute(f"delete from raw.{name} where record_id in ({dropped})")
    connection.execute("drop table settled")


def _audit(connection: duckdb.DuckDBPyConnection, query: str) -> None:
    connection.execute(f"create temp table faults as with {_PARAMETERS_IN_FORCE} from ({query})")
    connection.execute(_REJECT_FAULTS)
    connection.execute("drop table faults")


def _reader_for(file: InputFile, readers: Sequence[Reader]) -> Reader | None:
    below = [reader for reader in readers if str(file.relative).lower().startswith(f"{reader.folder}/")]
    deepest = max(below, key=lambda reader: len(reader.folder), default=None)
    is_taken = deepest and (file.name.suffix in deepest.suffixes or _is_bystander(file, deepest))
    return deepest if is_taken else None


def _is_bystander(file: InputFile, reader: Reader) -> bool:
    return reader.is_bystander is not None and reader.is_bystander(file)


def _expected_folders(readers: Sequence[Reader]) -> str:
    places = (f"{reader.folder}/ ({' '.join(reader.suffixes)})" for reader in readers)
    return f"Input goes into {', '.join(places)}."


def _read(file: InputFile, reader: Reader | None, records: _RecordWriter) -> Row:
    """Writes all of the file's records, or one reject for the whole file. Returns its row for raw.files."""
    parts = file.relative.parts
    description = {"path": file.path, "domain": parts[0].lower() if len(parts) > 1 else None}
    if reader is None:
        return {**description, "skip_reason": "no reader takes this kind of file in this folder"}
    description["reader"] = reader.folder
    if _is_bystander(file, reader):
        return {**description, "skip_reason": BYSTANDER}
    try:
        description["sha256"] = file.digest()
        records.write(file, reader, reader.read(file))
    except SkippedFileError as reason:
        return {**description, "skip_reason": str(reason)}
    except UnreadableFileError as error:
        records.write(file, reader, [Reject(error.place, [Problem(str(error))])])
    except OSError as error:
        records.write(file, reader, [Reject("whole file", [Problem(f"cannot be opened ({error.strerror})")])])
    return description


def _ledger_entry(outcome: Record | Reject) -> Row:
    if isinstance(outcome, Record):
        try:
            content = json.dumps(
                outcome.rows, ensure_ascii=False, sort_keys=True, default=_canonical
            ).encode()
        except UnicodeEncodeError:
            problem = Problem("holds half of a surrogate pair (\\ud800 to \\udfff), which is no character")
            return _ledger_entry(Reject(outcome.place, [problem], outcome.unit or outcome.key))
        return {
            "record_key": outcome.key,
            "unit": outcome.unit or outcome.key,
            "version": outcome.version,
            "digest": hashlib.blake2b(content, digest_size=16).digest(),
        }
    first = outcome.problems[0]
    cause = "; ".join(map(str, outcome.problems))
    texts = {"unit": outcome.unit, "field": first.field, "value": first.value, "cause": cause}
    storable = {
        name: text and text.encode(errors="backslashreplace").decode() for name, text in texts.items()
    }
    return {**storable, "spoils_file": outcome.spoils_file}


def _canonical(value: object) -> str:
    """70 and 70.0 are the same score."""
    return str(value.normalize() if isinstance(value, Decimal) else value)
