"""Writing rows into the working database, in batches and with declared types."""

from collections.abc import Iterable
from functools import cached_property

import duckdb
import pyarrow as pa

from monosashi.ingest.reader import Row

_BATCH_ROWS = 20_000


class RawTable:
    """Made if it is not there yet, else added to."""

    def __init__(
        self, connection: duckdb.DuckDBPyConnection, name: str, columns: str, schema: str = "raw"
    ) -> None:
        self.name = f"{schema}.{name}"
        self._connection = connection
        self._rows: list[Row] = []
        connection.execute(f"create table if not exists {self.name} ({columns})")

    def extend(self, rows: Iterable[Row]) -> "RawTable":
        self._rows.extend(rows)
        if len(self._rows) >= _BATCH_ROWS:
            self.flush()
        return self

    def flush(self) -> None:
        if self._rows:
            # A registered table would stay in memory until the transaction ends, even once unregistered.
            self._connection.from_arrow(pa.Table.from_pylist(self._rows, self._types)).insert_into(self.name)
            self._rows = []

    def replace(self, rows: Iterable[Row]) -> None:
        self._connection.execute(f"delete from {self.name}")
        self.extend(rows).flush()

    def delete_file(self, path: str) -> None:
        self.flush()
        self._connection.execute(f"delete from {self.name} where path = ?", [path])

    @cached_property
    def _types(self) -> pa.Schema:
        return self._connection.sql(f"from {self.name} limit 0").to_arrow_table().schema
