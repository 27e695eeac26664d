"""Reading one file: its rows go to the raw tables, and each of its records gets a line in the ledger."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.raw_tables import RawTable
from monosashi.ingest.reader import Problem, Reader, Record, Reject, Row, SkippedFileError

COLUMNS = """
    record_id bigint, reader varchar, path varchar, place varchar, record_key varchar, unit varchar,
    version varchar, whole varchar, fingerprint blob, field varchar, value varchar, cause varchar,
    spoils_file boolean
"""
# One encoder for all records: json.dumps would make a new one for each.
_CANONICAL_JSON = json.JSONEncoder(
    ensure_ascii=False,
    sort_keys=True,
    default=lambda value: str(value.normalize() if isinstance(value, Decimal) else value),  # 70.0 is 70
)


class Reading(NamedTuple):
    record_count: int
    skip_reason: str | None = None
    is_repeatable: bool = True


@dataclass(frozen=True)
class RecordWriter:
    """Passes records on as they are read: those of one large file would not fit in memory together."""

    ledger: RawTable
    tables: Mapping[str, RawTable]

    def read(self, file: InputFile, reader: Reader, first_id: int) -> Reading:
        """Writes all of the file's records, or one reject for all of it."""
        try:
            return Reading(self._write(file, reader, reader.read(file), first_id))
        except SkippedFileError as reason:
            return Reading(0, str(reason))
        except UnreadableFileError as error:
            return Reading(self._write(file, reader, [Reject(error.place, [Problem(str(error))])], first_id))
        except OSError as error:
            reject = Reject("whole file", [Problem(f"cannot be opened ({error.strerror})")])
            return Reading(self._write(file, reader, [reject], first_id), is_repeatable=False)

    def _write(
        self, file: InputFile, reader: Reader, outcomes: Iterable[Record | Reject], first_id: int
    ) -> int:
        """If the reader gives up midway, what it had read is taken back."""
        count = 0
        try:
            for outcome in outcomes:
                origin = {"record_id": first_id + count, "path": file.path, "place": outcome.place}
                count += 1
                entry = _ledger_entry(outcome)
                self.ledger.extend([{**origin, "reader": reader.folder, **entry}])
                if isinstance(outcome, Record) and "cause" not in entry:
                    for name, rows in outcome.rows.items():
                        self.tables[name].extend({**row, **origin} for row in rows)
        except (SkippedFileError, UnreadableFileError, OSError):
            if count:
                for table in (self.ledger, *(self.tables[name] for name in reader.tables)):
                    table.delete_file(file.path)
            raise
        return count


def _ledger_entry(outcome: Record | Reject) -> Row:
    if isinstance(outcome, Record):
        try:
            content = _CANONICAL_JSON.encode(outcome.rows).encode()
        except UnicodeEncodeError:
            problem = Problem("holds half of a surrogate pair (\\ud800 to \\udfff), which is no character")
            return _ledger_entry(Reject(outcome.place, [problem], outcome.unit or outcome.key))
        return {
            "record_key": outcome.key,
            "unit": outcome.unit or outcome.key,
            "version": outcome.version,
            "whole": outcome.whole,
            "fingerprint": hashlib.blake2b(content, digest_size=16).digest(),
        }
    first = outcome.problems[0]
    cause = "; ".join(map(str, outcome.problems))
    texts = {"unit": outcome.unit, "field": first.field, "value": first.value, "cause": cause}
    storable = {
        name: text and text.encode(errors="backslashreplace").decode() for name, text in texts.items()
    }
    return {**storable, "spoils_file": outcome.spoils_file}
