"""Whether the data folders still hold the files that were landed. Changes are detected by content hash."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import duckdb

from monosashi.ingest.files import find_files

_UNOPENED = "unopened"


def landed_files(work: duckdb.DuckDBPyConnection) -> dict[str, str]:
    """Each file's fingerprint from before it was read, so that an edit during a build is noticed."""
    fingerprints = """
        select path, coalesce(fingerprint, if(skip_reason is null, 'unreadable', ?)) from landing.files
    """
    return dict(work.execute(fingerprints, [_UNOPENED]).fetchall())


def changed_files(landed: Mapping[str, str], data: Sequence[Path]) -> list[str]:
    """The files that were added, edited or deleted since, and any data folder that holds no file."""
    folders = find_files(data)
    files = {file.path: file for files in folders.values() for file in files}
    edited = (
        path
        for path, then in landed.items()
        if path in files and then != _UNOPENED and then != files[path].fingerprint()
    )
    empty = (str(folder) for folder, files in folders.items() if not files)
    return sorted({*(files.keys() ^ landed.keys()), *edited, *empty})
