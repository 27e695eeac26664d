"""Publishing: a finished release folder, then one atomic swap of the `current` link."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import duckdb

from monosashi.dbt_run import Mart
from monosashi.domains import SCHEMAS
from monosashi.paths import DATABASE_NAME, PARQUET_NAME, OutputFolder
from monosashi.sql import identifier, literal
from monosashi.workspace import ROW_GROUP_SIZE


def publish(
    work: duckdb.DuckDBPyConnection,
    out: OutputFolder,
    marts: Sequence[Mart],
    seal: Callable[[Path], None] | None = None,
) -> None:
    """Until `current` is swapped nothing that a reader sees has changed, wherever this stops.

    `seal` may add files to the finished folder before anyone sees it.
    """
    out.releases.mkdir(exist_ok=True)
    draft = out.releases / ".draft"
    shutil.rmtree(draft, ignore_errors=True)
    try:
        _write(work, draft, marts)
        if seal:
            seal(draft)
        for path in (*draft.rglob("*"), draft):
            flush(path)
    except BaseException:
        shutil.rmtree(draft, ignore_errors=True)
        raise
    before = out.root / out.current.readlink() if out.current.is_symlink() else None
    number = max((int(folder.name) for folder in _releases(out)), default=0) + 1
    finished = draft.rename(out.releases / f"{number:06d}")
    flush(out.releases)
    for name in (DATABASE_NAME, PARQUET_NAME):
        _point(out.root / name, Path(out.current.name, name))
    _point(out.current, finished.relative_to(out.root))
    flush(out.root)
    for folder in set(_releases(out)) - {finished, before}:  # a reader may still be inside the one before
        shutil.rmtree(folder, ignore_errors=True)


def _write(work: duckdb.DuckDBPyConnection, folder: Path, marts: Sequence[Mart]) -> None:
    folder.mkdir()
    # BI tools have an older DuckDB inside, which cannot open the default format.
    options = f"storage_version 'v1.0.0', row_group_size {ROW_GROUP_SIZE}"
    work.execute(f"attach {literal(folder.resolve() / DATABASE_NAME)} as draft ({options})")
    work.begin()  # or each of a thousand comments is flushed to disk on its own
    for schema in SCHEMAS:
        work.execute(f"create schema {identifier('draft', schema)}")
        (folder / PARQUET_NAME / schema).mkdir(parents=True)
    for mart in marts:
        table = identifier("draft", mart.schema, mart.name)
        work.execute(f"create table {table} as {_in_order(work, identifier(mart.schema, mart.name))}")
        work.execute(f"comment on table {table} is {literal(mart.description)}")
        for column, description in mart.columns.items():
            work.execute(f"comment on column {table}.{identifier(column)} is {literal(description)}")
        parquet = folder.resolve() / PARQUET_NAME / mart.schema / f"{mart.name}.parquet"
        options = f"format parquet, compression zstd, row_group_size {ROW_GROUP_SIZE}"
        work.execute(f"copy {table} to {literal(parquet)} ({options})")
    work.commit()
    work.execute("detach draft")


def _in_order(work: duckdb.DuckDBPyConnection, table: str) -> str:
    """By all columns. A first one that is a key decides alone, which spares sorting the texts."""
    ((is_key,),) = work.execute(f"select count(distinct #1) = count(*) from {table}").fetchall()
    return f"from {table} order by {1 if is_key else 'all'}"


def _releases(out: OutputFolder) -> Iterator[Path]:
    return (folder for folder in out.releases.iterdir() if folder.name.isdecimal())


def _point(link: Path, target: Path) -> None:
    fresh = link.with_name(f".{link.name}.new")
    fresh.unlink(missing_ok=True)
    fresh.symlink_to(target)
    if link.is_dir() and not link.is_symlink():  # the output folder was copied by a tool that follows links
        shutil.rmtree(link)
    fresh.replace(link)


def flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
