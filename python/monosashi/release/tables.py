"""SQL over the published Parquet files, which no reader or writer of the database can lock."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import duckdb

from monosashi.core.paths import PARQUET_NAME
from monosashi.core.sql import identifier, parquet_source
from monosashi.errors import UsageError
from monosashi.release.versions import refuse_newer_release


def open_release(out: Path) -> duckdb.DuckDBPyConnection:
    """An in-memory database with a view per table. `out` is an output folder or a copied release."""
    parquet = parquet_folder(out)
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    create_views(connection, parquet)
    return connection


def parquet_folder(out: Path) -> Path:
    """The release's folder of Parquet files. Raises if there is none, or if its format is too new.

    Links are resolved, so that everything is read from one release even if a build publishes meanwhile.
    """
    parquet = (out / PARQUET_NAME).resolve()
    if not parquet.is_dir():
        raise UsageError(
            f"{out} holds no release. Run `monosashi build` first, or name the folder with --out."
        )
    refuse_newer_release(out)
    return parquet


def create_views(
    connection: duckdb.DuckDBPyConnection, parquet: Path, source: Callable[[Path], str] = parquet_source
) -> None:
    for folder in sorted(path for path in parquet.iterdir() if path.is_dir()):
        connection.execute(f"create schema {identifier(folder.name)}")
        for file in sorted(folder.glob("*.parquet")):
            connection.execute(f"create view {identifier(folder.name, file.stem)} as from {source(file)}")


def with_newer_columns(table: str, **sql_types: str) -> str:
    """A subquery of `table` with these columns, which are null in a release from before they existed."""
    nulls = ", ".join(f"null::{sql_type} as {column}" for column, sql_type in sql_types.items())
    return f"(from {table} union all by name select {nulls} where false)"


def has_table(connection: duckdb.DuckDBPyConnection, table: str) -> bool:
    query = "from information_schema.tables where table_schema || '.' || table_name = ?"
    return bool(connection.execute(query, [table]).fetchall())


def records(connection: duckdb.DuckDBPyConnection, sql: str, *parameters: object) -> list[dict[str, Any]]:
    cursor = connection.execute(sql, parameters)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


def stream_rows(result: duckdb.DuckDBPyRelation) -> Iterator[tuple[object, ...]]:
    for batch in result.to_arrow_reader(10_000):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
