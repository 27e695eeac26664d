"""The data folders and settings of a build. The last ones are kept, for plain dbt and `publish`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb

from monosashi.core.settings import EncoderKind, Settings


@dataclass(frozen=True)
class Request:
    data: Sequence[Path]
    settings: Settings


def store_request(work: duckdb.DuckDBPyConnection, request: Request) -> None:
    """The Python models read the language model, the encoder and Ray's address from raw.settings."""
    settings = request.settings
    chosen = {"model": settings.located_model, "encoder": settings.encoder.value, "ray": settings.ray}
    work.execute(
        "create or replace table raw.settings as select unnest(?) as name, unnest(?::varchar[]) as value",
        [list(chosen), list(chosen.values())],
    )
    folders = json.dumps([[str(folder), str(folder.resolve())] for folder in request.data])
    work.execute(
        "create or replace table landing.request as select ? as folders, ? as allow_rejects",
        [folders, settings.allow_rejects],
    )


def stored_request(work: duckdb.DuckDBPyConnection) -> Request | None:
    """What was landed last. A folder keeps the name that it was given, if that still leads to it."""
    if not work.execute(
        "from duckdb_tables() where (schema_name, table_name) = ('landing', 'request')"
    ).fetchall():
        return None
    ((folders, allow_rejects),) = work.execute("from landing.request").fetchall()
    chosen = dict(work.execute("from raw.settings").fetchall())
    data = [
        Path(given if Path(given).resolve() == Path(real) else real) for given, real in json.loads(folders)
    ]
    return Request(
        data, Settings(chosen["model"], EncoderKind(chosen["encoder"]), allow_rejects, chosen["ray"])
    )
