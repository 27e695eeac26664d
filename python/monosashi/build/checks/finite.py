"""Finds published numbers that are NaN or infinite. Great Expectations would pass NaN as a null."""

from collections.abc import Collection, Iterator

import duckdb

from monosashi.build.checks.expectations import Check
from monosashi.core.sql import identifier

_REAL_COLUMNS = """
    select schema_name, table_name, list(column_name order by column_index)
    from duckdb_columns()
    where data_type in ('DOUBLE', 'FLOAT') and list_contains(?, schema_name || '.' || table_name)
    group by all order by all
"""


def non_finite_columns(work: duckdb.DuckDBPyConnection, tables: Collection[str]) -> Iterator[Check]:
    """A failed check for each column of the tables that holds NaN or an infinite number."""
    for schema, table, columns in work.execute(_REAL_COLUMNS, [list(tables)]).fetchall():
        counts = ", ".join(f"count(*) filter (not isfinite({identifier(name)}))" for name in columns)
        (found,) = work.execute(f"select {counts} from {identifier(schema, table)}").fetchall()
        for name, count in zip(columns, found, strict=True):
            if count:
                detail = f"{count} value(s) are NaN or infinite."
                yield Check("output", f"{schema}.{table}", "finite_numbers", name, "failed", count, detail)
