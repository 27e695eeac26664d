"""What a release was built from, kept beside it so that a build with nothing to do can tell at once."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import duckdb

from monosashi.build.dbt.project import Project
from monosashi.build.landed_files import changed_files, landed_files
from monosashi.build.language_model import is_same_model, model_revision
from monosashi.build.variables import present_values, stored_values
from monosashi.core.fingerprints import environment_fingerprint
from monosashi.core.settings import Settings

_NAME = ".fingerprints.json"


def write_fingerprints(
    release: Path,
    work: duckdb.DuckDBPyConnection,
    settings: Settings,
    project: Project,
    work_fingerprint: str,
) -> None:
    """Stores in the release what it was built from."""
    known = {
        **_circumstances(release, settings, project),
        "model_revision": model_revision(work),
        "files": landed_files(work),
        "variables": stored_values(work),
        "work": work_fingerprint,
    }
    (release / _NAME).write_text(json.dumps(known), encoding="utf-8")


def is_up_to_date(release: Path, data: Sequence[Path], settings: Settings, project: Project) -> bool:
    """Whether the release was built from these files and settings, by this code."""
    known = _known(release)
    return (
        all(known.get(name) == value for name, value in _circumstances(release, settings, project).items())
        and not changed_files(known["files"], data)
        and is_same_model(settings.located_model, known["model_revision"])
    )


def has_present_variables(release: Path) -> bool:
    """Whether the variables that a team's models read had the values that a build would give them now."""
    known = _known(release).get("variables", {})
    return bool(known == present_values(known))


def is_published_from(release: Path, work_fingerprint: str) -> bool:
    """Whether the working database is still as it was when the release was published from it."""
    return bool(_known(release).get("work") == work_fingerprint)


def published_files(release: Path) -> set[str]:
    """The names of the tables' files that the release was published with, as far as it recorded them."""
    return set(_known(release).get("tables", ()))


def _known(release: Path) -> Any:
    try:
        return json.loads((release / _NAME).read_bytes())
    except (OSError, ValueError):
        return {}


def _circumstances(release: Path, settings: Settings, project: Project) -> Mapping[str, object]:
    """The code, the settings, and the size and time of each of the release's own files.

    A release whose table was edited or deleted thus counts as out of date.
    """
    own = (path for path in sorted(release.rglob("*")) if path.suffix in (".duckdb", ".wal", ".parquet"))
    return {
        "environment": environment_fingerprint(),
        "project": project.fingerprint,
        "settings": [settings.located_model, settings.encoder.value, settings.allow_rejects],
        "tables": {
            path.relative_to(release).as_posix(): [path.stat().st_size, int(path.stat().st_mtime)]
            for path in own
        },
    }
