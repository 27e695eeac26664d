"""The fictional examples, which never replace a release of other data."""

from collections.abc import Sequence
from pathlib import Path

import duckdb

from monosashi.core.fingerprints import fingerprint
from monosashi.core.paths import EXAMPLES, PARQUET_NAME, OutputFolder
from monosashi.core.sql import parquet_source
from monosashi.errors import UsageError
from monosashi.ingest.files import find_files

MARKER = ".examples"
"""A file that marks a release of the examples, even if an upgrade or an edit has changed them since."""
_UNMARKED = "2d71f6adba1d99a6d7331bb321fcd846d4755eba3f389e8a7fe6e3bb3ca6f77e"
"""The fingerprint of the examples' files in the last version that did not mark its releases."""


def are_examples(data: Sequence[Path]) -> bool:
    return {folder.resolve() for folder in data} == {EXAMPLES.resolve()}


def refuse_replacing_other_data(out: OutputFolder) -> None:
    """Raises if the output folder's release was built from anything but the examples.

    A copy of the output folder may have lost its links, and then the latest release counts.
    """
    release = out.current if out.current.exists() else max(out.kept_releases(), default=None)
    if release and not is_of_examples(release):
        raise UsageError(
            f"{out.root} holds a release of other data, which the examples never replace. Name your data "
            "folder (`monosashi build DATA`, `make run DATA=folder`, or MONOSASHI_DATA for dbt), or give the "
            "examples another --out."
        )


def are_left_behind(release: Path, work: duckdb.DuckDBPyConnection) -> bool:
    """Whether the release is of the examples, and the data in `work` is no later state of them.

    It is one, such as an edited copy, if it shares an input file with them.
    """
    if not is_of_examples(release):
        return False
    now = work.execute("select sha256 from quality.files where records_accepted > 0").fetchall()
    return {sha256 for _, sha256 in _built_files(release)}.isdisjoint(sha256 for (sha256,) in now)


def is_of_examples(release: Path) -> bool:
    if (release / MARKER).exists():
        return True
    if not (built := _built_files(release)):
        return False
    present = {file.path: file.sha256() for file in find_files([EXAMPLES])[EXAMPLES]}
    is_same = {path for path, _ in built} == present.keys() and all(
        sha256 in (None, present[path]) for path, sha256 in built
    )
    return is_same or fingerprint(*built) == _UNMARKED


def _built_files(release: Path) -> list[tuple[str, str | None]]:
    """The path and SHA-256 of each file that the release was built from. Empty if that cannot be read."""
    source = parquet_source((release / PARQUET_NAME / "quality" / "files.parquet").resolve())
    try:
        with duckdb.connect() as connection:
            return connection.sql(f"select path, sha256 from {source} order by path").fetchall()
    except duckdb.Error:
        return []
