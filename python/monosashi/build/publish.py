"""Publishing: a finished release folder, then one atomic swap of the `current` link."""

import json
import shutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import duckdb

from monosashi.build.dbt.marts import Mart
from monosashi.build.workspace import row_group_size
from monosashi.core.fingerprints import checksum
from monosashi.core.ownership import NotOursError, Record, files_in, strangers
from monosashi.core.paths import DATABASE_NAME, PARQUET_NAME, OutputFolder
from monosashi.core.sql import identifier, literal
from monosashi.core.whole_files import flush

_OLD_LIST = ".stamp.json"


def publish(
    work: duckdb.DuckDBPyConnection,
    out: OutputFolder,
    marts: Sequence[Mart],
    seal: Callable[[Path], None] | None = None,
) -> list[str]:
    """Writes the marts as a new release and points `current` at it. Returns notes for the user.

    Readers see no change until that swap, wherever this stops. `seal` may add files to the finished folder
    before it.
    """
    check_links(out)
    out.releases.mkdir(exist_ok=True)
    draft = out.releases / ".draft"
    shutil.rmtree(draft, ignore_errors=True)
    try:
        _write(work, draft, marts)
        if seal:
            seal(draft)
        Record.inside(draft).add(files_in(draft))
        for path in (*draft.rglob("*"), draft):
            flush(path)
    except BaseException:
        shutil.rmtree(draft, ignore_errors=True)
        raise
    before = out.root / out.current.readlink() if out.current.is_symlink() else None
    finished = draft.rename(out.releases / f"{next_number(out):06d}")
    flush(out.releases)
    for name in (DATABASE_NAME, PARQUET_NAME):
        _point(out.root / name, Path(out.current.name, name))
    _point(out.current, finished.relative_to(out.root))
    flush(out.root)
    # A reader may still be inside the one before.
    return list(_prune(sorted(set(out.kept_releases()) - {finished, before}), draft))


def next_number(out: OutputFolder) -> int:
    return max((int(folder.name) for folder in out.kept_releases()), default=0) + 1


def check_links(out: OutputFolder) -> None:
    """Raises if something stands in the place of a link, unless it is a mere copy of a release's files.

    A tool that follows links leaves such copies when it copies the output folder.
    """
    for place, name in (
        (out.current, ""),
        *((out.root / each, each) for each in (DATABASE_NAME, PARQUET_NAME)),
    ):
        if place.exists() and not place.is_symlink():
            is_copy = partial(_is_copy, place, [release / name for release in out.kept_releases()])
            if place.is_file() and is_copy(place):
                continue
            if found := strangers(place, is_copy):
                raise NotOursError(found[0])


def _is_copy(place: Path, originals: Sequence[Path], path: Path) -> bool:
    twins = (original / path.relative_to(place) for original in originals)
    return any(twin.is_file() and checksum(twin) == checksum(path) for twin in twins)


def _prune(folders: Sequence[Path], draft: Path) -> Iterator[str]:
    """Deletes old releases, and yields a note for each that is kept because a user changed it.

    A folder is first renamed to the draft's name, so that the next build finishes an interrupted deletion.
    """
    for folder in folders:
        record = Record.inside(folder)
        if found := strangers(folder, record.holds if record.file.exists() else partial(_is_listed, folder)):
            yield (
                f"kept: {folder}, because {found[0]} may have been added or changed since its build. "
                "Delete the folder when you are done with it."
            )
        else:
            shutil.rmtree(folder.rename(draft), ignore_errors=True)


def _is_listed(release: Path, path: Path) -> bool:
    """Whether a file of a release without checksums still has the size and time that the release lists."""
    try:
        tables = json.loads((release / _OLD_LIST).read_bytes())["tables"]
    except (OSError, ValueError, KeyError):
        return False
    name, status = path.relative_to(release).as_posix(), path.stat()
    return name == _OLD_LIST or bool(tables.get(name) == [status.st_size, int(status.st_mtime)])


def _write(work: duckdb.DuckDBPyConnection, folder: Path, marts: Sequence[Mart]) -> None:
    folder.mkdir()
    # BI tools have an older DuckDB inside, which cannot open the default format.
    options = f"storage_version 'v1.0.0', row_group_size {row_group_size()}"
    work.execute(f"attach {literal(folder.resolve() / DATABASE_NAME)} as draft ({options})")
    work.begin()  # or each of a thousand comments is flushed to disk on its own
    for schema in sorted({mart.schema for mart in marts}):
        work.execute(f"create schema if not exists {identifier('draft', schema)}")
        (folder / PARQUET_NAME / schema).mkdir(parents=True)
    for mart in marts:
        table = identifier("draft", mart.schema, mart.name)
        work.execute(f"create table {table} as {_in_order(work, identifier(mart.schema, mart.name))}")
        work.execute(f"comment on table {table} is {literal(mart.description)}")
        for column in mart.columns.keys() & work.table(table).columns:  # without a contract they may differ
            work.execute(f"comment on column {table}.{identifier(column)} is {literal(mart.columns[column])}")
        parquet = folder.resolve() / PARQUET_NAME / mart.schema / f"{mart.name}.parquet"
        options = f"format parquet, compression zstd, row_group_size {row_group_size()}"
        work.execute(f"copy {table} to {literal(parquet)} ({options})")
    work.commit()
    work.execute("detach draft")


def _in_order(work: duckdb.DuckDBPyConnection, table: str) -> str:
    """A query for the table's rows, sorted by all columns.

    If the first column is a key, it is enough to sort by that, which spares sorting long texts.
    """
    ((is_key,),) = work.execute(f"select count(distinct #1) = count(*) from {table}").fetchall()
    return f"from {table} order by {1 if is_key else 'all'}"


def _point(link: Path, target: Path) -> None:
    fresh = link.with_name(f".{link.name}.new")
    fresh.unlink(missing_ok=True)
    fresh.symlink_to(target)
    if link.is_dir() and not link.is_symlink():  # the output folder was copied by a tool that follows links
        shutil.rmtree(link)
    fresh.replace(link)
