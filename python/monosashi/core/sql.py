"""Quoting for the few places where DuckDB takes no bound parameter."""

import glob
from pathlib import Path


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def identifier(*parts: str) -> str:
    return ".".join('"' + part.replace('"', '""') + '"' for part in parts)


def parquet_source(file: Path) -> str:
    """SQL that reads exactly this Parquet file.

    DuckDB would otherwise take `w [2025]` in a path for a pattern, and `a=b` for a column.
    """
    return f"read_parquet({literal(glob.escape(str(file)))}, hive_partitioning = false)"
