"""The connection behind `monosashi.connect`."""

import os
import tempfile
import weakref
from pathlib import Path

import duckdb

from monosashi.core.paths import DATABASE_NAME
from monosashi.core.sql import parquet_source
from monosashi.release.tables import create_views, parquet_folder


def open_read_only(out: str | os.PathLike[str]) -> duckdb.DuckDBPyConnection:
    """Opens the release's database, which has the comments, or else views of its Parquet files."""
    parquet = parquet_folder(Path(out).expanduser())
    return _database(parquet) or _views(parquet)


def _database(parquet: Path) -> duckdb.DuckDBPyConnection | None:
    try:
        connection = duckdb.connect(parquet.parent / DATABASE_NAME, read_only=True)
    except duckdb.OperationalError:  # open for writing, here or in another process; or not copied along
        return None
    # A folder that was deleted and built again reuses a path, by which DuckDB finds the old file still open.
    latest = connection.sql(f"from {parquet_source(parquet / 'quality' / 'release.parquet')}")
    if connection.table("quality.release").fetchall() == latest.fetchall():
        return connection
    connection.close()
    return None


def _views(parquet: Path) -> duckdb.DuckDBPyConnection:
    """A read-only database with a view per Parquet file.

    It lies in a temporary file, because DuckDB cannot make a database in memory read-only.
    """
    scratch = tempfile.TemporaryDirectory(prefix="monosashi-")
    database = Path(scratch.name, DATABASE_NAME)
    with duckdb.connect(database) as draft:
        create_views(draft, parquet)
    connection = duckdb.connect(database, read_only=True)
    weakref.finalize(connection, scratch.cleanup)
    return connection
