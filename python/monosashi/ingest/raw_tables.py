"""Writing rows into the `raw` schema, in batches and with declared types."""

from collections.abc import Iterable

import duckdb
import pyarrow as pa

from monosashi.ingest.reader import Row

_BATCH_ROWS = 20_000


class RawTable:
    def __init__(self, connection: duckdb.DuckDBPyConnection, name: str, columns: str) -> None:
        self._connection = connection
        self._name = f"raw.{name}"
        self._rows: list[Row] = []
        connection.execute(f"create table {self._name} ({columns})")
        self._schema = connection.sql(f"from {self._name}").to_arrow_table().schema

    def extend(self, rows: Iterable[Row]) -> "RawTable":
        self._rows.extend(rows)
        if len(self._rows) >= _BATCH_ROWS:
            self.flush()
        return self

    def flush(self) -> None:
        if self._rows:
            self._connection.register("raw_batch", pa.Table.from_pylist(self._rows, self._schema))
            self._connection.execute(f"insert into {self._name} from raw_batch")
            self._connection.unregister("raw_batch")
            self._rows = []

    def delete_from_record(self, record_id: int) -> None:
        """Deletes the rows of this record and of all later ones."""
        self.flush()
        self._connection.execute(f"delete from {self._name} where record_id >= ?", [record_id])
