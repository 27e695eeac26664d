"""What a release was built from, kept beside it so that a build with nothing to do can tell at once."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import duckdb

from monosashi.build.changes import is_same_model
from monosashi.core.fingerprints import environment_fingerprint
from monosashi.core.settings import Settings
from monosashi.ingest.files import find_files

_NAME = ".fingerprints.json"
_UNOPENED = "unopened"


def write_fingerprints(
    release: Path, work: duckdb.DuckDBPyConnection, settings: Settings, revision: str | None
) -> None:
    """Stores in the release what it was built from.

    The files' fingerprints are those taken before they were read, so an edit during the build is noticed.
    """
    fingerprints = """
        select path, coalesce(fingerprint, if(skip_reason is null, 'unreadable', ?)) from landing.files
    """
    known = {
        **_circumstances(release, settings),
        "model_revision": revision,
        "files": dict(work.execute(fingerprints, [_UNOPENED]).fetchall()),
    }
    (release / _NAME).write_text(json.dumps(known), encoding="utf-8")


def is_up_to_date(release: Path, data: Sequence[Path], settings: Settings) -> bool:
    """Whether the release was built from these files and settings, by this code.

    Changes to input files are detected by content hash, not by modification time.
    """
    try:
        known = json.loads((release / _NAME).read_bytes())
    except (OSError, ValueError):
        return False
    if any(known.get(name) != value for name, value in _circumstances(release, settings).items()):
        return False
    folders = find_files(data).values()
    files = {file.path: file for files in folders for file in files}
    return (
        all(folders)
        and files.keys() == known["files"].keys()
        and all(
            then == _UNOPENED or then == files[path].fingerprint() for path, then in known["files"].items()
        )
        and is_same_model(settings.located_model, known["model_revision"])
    )


def _circumstances(release: Path, settings: Settings) -> Mapping[str, object]:
    """The code, the settings, and the size and time of each of the release's own files.

    A release whose table was edited or deleted thus counts as out of date.
    """
    own = (path for path in sorted(release.rglob("*")) if path.suffix in (".duckdb", ".wal", ".parquet"))
    return {
        "environment": environment_fingerprint(),
        "settings": [settings.located_model, settings.encoder.value, settings.allow_rejects],
        "tables": {
            path.relative_to(release).as_posix(): [path.stat().st_size, int(path.stat().st_mtime)]
            for path in own
        },
    }
