"""Writing the models that are materialized as `text_cache`: one row per text, under a fingerprint."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from time import monotonic

import duckdb
import pyarrow as pa

from monosashi.modelkit.types import Connection

_PART_SECONDS = 60


def store(connection: Connection, table: str, rows: pa.RecordBatchReader) -> None:
    """Writes `rows` into the cache table, replacing the same texts' rows under another fingerprint.

    It commits once a minute, because a pass can take days, and an interrupted one continues from there.
    """
    _prepare(connection, table, rows.schema)
    batches = iter(rows)
    for first in batches:
        keys: list[pa.RecordBatch] = []
        connection.register(
            "part", pa.RecordBatchReader.from_batches(rows.schema, _part(first, batches, keys))
        )
        connection.begin()
        connection.execute(f"insert into {table} from part")
        connection.register("part", pa.Table.from_batches(keys))
        connection.execute(f"""
            delete from {table} as old using part
            where old.text_hash = part.text_hash and old.fingerprint != part.fingerprint
        """)
        connection.commit()
        connection.unregister("part")


def _prepare(connection: Connection, table: str, schema: pa.Schema) -> None:
    """Creates the table, or replaces it if its columns differ, since other code then made its rows."""
    empty = connection.from_arrow(schema.empty_table())
    with suppress(duckdb.CatalogException):
        if connection.sql(f"from {table}").description == empty.description:
            return
    empty.query("empty", f"create or replace table {table} as from empty")


def _part(
    first: pa.RecordBatch, rest: Iterator[pa.RecordBatch], keys: list[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    """Yields batches for up to a minute, and appends the keys of their rows to `keys`."""
    end = monotonic() + _PART_SECONDS
    for batch in chain([first], rest):
        keys.append(batch.select(["text_hash", "fingerprint"]))
        yield batch
        if monotonic() >= end:
            return
