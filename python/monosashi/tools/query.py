"""`monosashi query`: a user's SQL over the release, which can write nothing."""

import io
from contextlib import redirect_stdout
from enum import StrEnum
from pathlib import Path
from typing import TextIO

import duckdb

from monosashi.core.output import printable, write_csv, write_json
from monosashi.core.sql import identifier, literal
from monosashi.errors import UsageError
from monosashi.release.tables import create_views, open_release, parquet_folder, stream_rows

_TABLE_ROWS = 1000
_ALSO_READING = ("EXPLAIN", "PRAGMA", "CALL", "MULTI")  # DuckDB makes a PIVOT of several statements
_PREPARING = ("SET", "CREATE")  # such as USE, or a macro: they last for this run only
_ONLY_READS = "`query` only reads. To save a table, use `monosashi export`, or --format csv with `> FILE`."


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def run_query(sql: str, out: Path, output_format: Format, stream: TextIO) -> None:
    """Prints the last statement's result. Nothing can be written, whatever the statements hold."""
    try:
        statements = duckdb.extract_statements(sql)
        for statement in statements:
            is_preparing = statement is not statements[-1] and statement.type.name in _PREPARING
            if not is_preparing and statement.type.name not in ("SELECT", *_ALSO_READING):
                raise UsageError(f"{statement.type.name} is refused: {_ONLY_READS}")
        is_select = [statement.type.name for statement in statements] == ["SELECT"]
        is_plain = is_select and "json_execute_serialized_sql" not in sql.lower()  # which runs anything
        with open_release(out) if is_plain else _without_files(out) as connection:
            connection.execute("set lock_configuration = true")  # a log or a profile is a file too
            if is_plain:  # only bound, not run: as a subquery, DuckDB refuses `with x as (copy …)`
                connection.sql(f"from query({literal(sql)})")
            result = connection.sql(sql)
            if result is not None:
                write_relation(result, output_format, stream)
    except duckdb.PermissionException as error:
        raise UsageError(f"{_ONLY_READS} Only a single SELECT may read other files.") from error
    except (duckdb.ProgrammingError, duckdb.DataError) as error:
        is_writing = "must be at the top level" in str(error)
        raise UsageError(_ONLY_READS if is_writing else str(error)) from error


def _without_files(out: Path) -> duckdb.DuckDBPyConnection:
    """Arrow reads the tables, so DuckDB can be denied every file. A file that it may read, it may write."""
    from pyarrow.dataset import dataset

    parquet, connection = parquet_folder(out), duckdb.connect()

    def source(file: Path) -> str:
        connection.register(name := f"{file.parent.name}_{file.stem}", dataset(file))
        return identifier(name)

    create_views(connection, parquet, source)
    return connection.execute("set enable_external_access = false")


def write_relation(
    result: duckdb.DuckDBPyRelation, output_format: Format, stream: TextIO, may_cut: bool = True
) -> None:
    """If it `may_cut`, a table loses the columns and the ends of cells that do not fit a terminal."""
    if output_format is Format.TABLE:
        width = None if may_cut and stream.isatty() else 100_000
        with redirect_stdout(io.StringIO()) as drawn:
            result.show(max_rows=_TABLE_ROWS, max_width=width)
        stream.write(printable(drawn.getvalue()))
    else:
        write = write_csv if output_format is Format.CSV else write_json
        if len(set(result.columns)) < len(result.columns):
            result = result.project("*")  # numbers them
        write(stream, result.columns, stream_rows(result))
