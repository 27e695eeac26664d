"""dbt's parse of the project, kept in the user's cache folder: it is the same for every output folder."""

from contextlib import suppress
from pathlib import Path

from monosashi.build.dbt.project import Project
from monosashi.core.cache_files import read_cached, write_cached
from monosashi.core.fingerprints import fingerprint, project_fingerprint
from monosashi.core.paths import PROJECT, cache_folder

_NAME = "partial_parse.msgpack"
_FOLDER = "dbt"
_KEPT = 16


def restore_parse(target: Path, project: Project) -> bool:
    """Copies the cached parse into dbt's target folder, and returns whether there was one.

    dbt checks it again, and parses anew if it does not fit.
    """
    target.mkdir(parents=True, exist_ok=True)
    (target / _NAME).unlink(missing_ok=True)
    if parse := read_cached(_cached_name(project)):
        (target / _NAME).write_bytes(parse)
    return parse is not None


def keep_parse(target: Path, project: Project) -> None:
    """Saves dbt's parse in the cache folder, and deletes the oldest ones. A failure only costs time."""
    with suppress(OSError):
        write_cached(_cached_name(project), (target / _NAME).read_bytes())
        parses = sorted((cache_folder() / _FOLDER).iterdir(), key=lambda path: path.stat().st_mtime)
        for old in parses[:-_KEPT]:
            old.unlink()


def _cached_name(project: Project) -> str:
    from dbt.version import __version__

    parsed = (str(PROJECT), project_fingerprint(), str(project.root), project.fingerprint, __version__)
    return f"{_FOLDER}/{fingerprint(*parsed)[:16]}"
