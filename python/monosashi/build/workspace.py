"""Taking an output folder for one run, and opening its working database."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import duckdb
import yaml
from filelock import FileLock, Timeout
from jinja2 import Template

from monosashi.core.paths import PROJECT, OutputFolder
from monosashi.core.sql import identifier, literal
from monosashi.domains import NAMES
from monosashi.errors import MonosashiError, UsageError
from monosashi.release.versions import WORK_FORMAT_VERSION, refuse_newer, refuse_newer_release

_FORMAT_NAME = "format"
_DAMAGE = re.compile("Corrupt|not a valid DuckDB|replaying WAL|Could not read enough|Serialization Error")


def refuse_among_input(out: Path, data: Sequence[Path]) -> None:
    """Raises if the output folder lies in an input folder.

    Builds skip output folders, so it could hide the data there.
    """
    names = {*NAMES, "parameters"}
    real = out.resolve()
    for folder in filter(Path.is_dir, data):
        below = real.relative_to(folder.resolve()).parts if real.is_relative_to(folder.resolve()) else ()
        present = (entry for entry in folder.iterdir() if entry.name.lower() in names)
        inputs = [folder / name for name in below[:1] if name.lower() in names]
        inputs += [path for entry in present for path in (entry, *_links_below(entry))]
        if holder := next((path for path in inputs if real.is_relative_to(path.resolve())), None):
            raise UsageError(
                f"--out {out} is or lies in the input folder {holder}, where it could hide data from later "
                "builds. Give a folder of its own, such as warehouse."
            )


def _links_below(folder: Path) -> Iterator[Path]:
    """The links to folders below `folder`, except those to a parent, which builds do not follow."""
    for parent, names, _ in os.walk(folder):
        links = (Path(parent, name) for name in names if Path(parent, name).is_symlink())
        yield from (link for link in links if not Path(parent).resolve().is_relative_to(link.resolve()))


@contextmanager
def locked(out: Path) -> Iterator[OutputFolder]:
    folder = OutputFolder(out)
    folder.claim()
    lock = FileLock(out / ".lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise MonosashiError(
            f"Another build is writing to {out}. Wait for it, or use another --out."
        ) from None
    try:
        refuse_newer_release(out)
        yield folder
    except (duckdb.Error, MonosashiError) as error:
        if "Corrupt database file" not in str(error):  # a block is checked only when it is read
            raise
        (folder.work / _FORMAT_NAME).unlink(missing_ok=True)
        raise MonosashiError(
            f"{folder.work_database} is damaged. Build again, and it is made anew from the data folder."
        ) from error
    finally:
        lock.release()


def open_work(folder: OutputFolder, is_fresh: bool = False) -> duckdb.DuckDBPyConnection:
    """Opens the working database, or starts a new one if it is of an older format or damaged.

    Nothing is lost by that, since all of it can be made again from the data folder.
    """
    marker = folder.work / _FORMAT_NAME
    written = marker.read_text(encoding="utf-8").strip() if marker.exists() else ""
    stored = int(written) if written.isdecimal() else 1
    if not is_fresh:
        refuse_newer(stored, WORK_FORMAT_VERSION, folder.work)
        if stored == WORK_FORMAT_VERSION:
            try:
                return _without_leftovers(connect(folder.work_database))
            except duckdb.Error as error:
                if "Could not set lock" in str(error):
                    raise MonosashiError(
                        f"Another program has {folder.work_database} open. Close it there, and open "
                        "the release in its place, which blocks nothing."
                    ) from error
                if not _DAMAGE.search(str(error)):  # a full disk must not cost hours of tokenising
                    raise
    _throw_away(folder)
    folder.work.mkdir(exist_ok=True)
    marker.write_text(f"{WORK_FORMAT_VERSION}\n", encoding="utf-8")
    return connect(folder.work_database)


def _throw_away(folder: OutputFolder) -> None:
    """Deletes the working database and dbt's log. Whatever else lies in the folder stays."""
    database = folder.work_database
    # The format first, so that a half-deleted folder is not taken for a sound one.
    for path in (folder.work / _FORMAT_NAME, database, Path(f"{database}.wal"), folder.dbt_logs / "dbt.log"):
        path.unlink(missing_ok=True)
    shutil.rmtree(f"{database}.tmp", ignore_errors=True)


def _without_leftovers(work: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyConnection:
    """Drops the half-filled tables that a killed dbt run left behind."""
    leftovers = "select schema_name, table_name from duckdb_tables() where contains(table_name, '__dbt_tmp')"
    for schema, table in work.execute(leftovers).fetchall():
        work.execute(f"drop table {identifier(schema, table)}")
    return work


def connect(database: Path) -> duckdb.DuckDBPyConnection:
    """Opens a database with the settings of profiles.yml.

    Without a limit, DuckDB takes most of the machine's memory.
    """
    path, name = database.resolve(), identifier(database.stem)
    settings = {
        key: Template(str(_profile()["settings"][key])).render(env_var=os.environ.get)
        for key in ("memory_limit", "zstd_min_string_length")
    }
    connection = duckdb.connect(
        config={"autoinstall_known_extensions": False, "temp_directory": f"{path}.tmp", **settings}
    )
    return connection.execute(
        f"attach {literal(path)} as {name} (row_group_size {row_group_size()}); use {name}"
    )


def row_group_size() -> int:
    return int(_profile()["attach"][0]["options"]["row_group_size"])


@cache
def _profile() -> Any:
    return yaml.safe_load((PROJECT / "profiles.yml").read_bytes())["monosashi"]["outputs"]["local"]
