"""Where things are: the dbt project, and the parts of an output folder."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from monosashi.errors import UsageError

PACKAGE = Path(__file__).resolve().parents[1]
PROJECT = PACKAGE / "project" if (PACKAGE / "project").is_dir() else PACKAGE.parents[1]
"""The dbt project. It is only ever read: an installed package may be shared, or read-only."""
EXAMPLES = PROJECT / "examples"
EXPECTATIONS = PROJECT / "expectations"
SEEDS = PROJECT / "seeds"

DATABASE_NAME = "monosashi.duckdb"
PARQUET_NAME = "parquet"
OUTPUT_MARKER = ".monosashi"
_PUBLISHED = (DATABASE_NAME, f"{DATABASE_NAME}.wal", PARQUET_NAME)
_BUILD_PARTS = ("releases", "current", "work", OUTPUT_MARKER, ".lock")


def cache_folder() -> Path:
    """The cache folder that all of a user's builds share."""
    return Path(os.environ.get("MONOSASHI_CACHE") or platformdirs.user_cache_dir("monosashi"))


def named_data() -> list[Path]:
    """The data folders in MONOSASHI_DATA, which separates them as PATH does."""
    return [
        Path(name).expanduser() for name in os.environ.get("MONOSASHI_DATA", "").split(os.pathsep) if name
    ]


def release_around(path: Path) -> Path | None:
    """The output folder or copied release whose own files include `path`, or None. Links are followed."""
    real = path.resolve()
    for part in (real, *real.parents):
        name, folder = part.name.lower(), part.parent
        if name in (*_PUBLISHED, *_BUILD_PARTS) and (folder / OUTPUT_MARKER).exists():
            return folder
        if name in _PUBLISHED and (folder / PARQUET_NAME / "quality" / "release.parquet").exists():
            return folder
    return None


@dataclass(frozen=True)
class OutputFolder:
    root: Path

    @property
    def work(self) -> Path:
        return self.root / "work"

    @property
    def work_database(self) -> Path:
        """The database that dbt builds in. profiles.yml has the same path."""
        return self.work / "monosashi_work.duckdb"

    @property
    def dbt_target(self) -> Path:
        return self.work / "target"

    @property
    def dbt_logs(self) -> Path:
        return self.work / "logs"

    @property
    def last_run(self) -> Path:
        return self.root / "last_run"

    @property
    def releases(self) -> Path:
        return self.root / "releases"

    @property
    def current(self) -> Path:
        return self.root / "current"

    def kept_releases(self) -> list[Path]:
        return [folder for folder in self.releases.glob("*") if folder.name.isdecimal()]

    def plain_dbt_command(self, project: Path) -> str:
        """A shell command that runs dbt on this folder from any directory, writing nothing in the project."""
        options = {
            "--project-dir": project,
            "--profiles-dir": PROJECT,
            "--target-path": self.dbt_target.resolve(),
            "--log-path": self.dbt_logs.resolve(),
        }
        arguments = shlex.join(str(part) for option in options.items() for part in option)
        return f"MONOSASHI_OUT={shlex.quote(str(self.root.resolve()))} dbt build {arguments}"

    def claim(self) -> None:
        """Marks the folder as an output folder, or raises if a build would overwrite something in it."""
        marker = self.root / OUTPUT_MARKER
        if marker.exists():
            return
        if self.root.exists() and not self.root.is_dir():
            raise UsageError(f"--out {self.root} is a file; give a folder.")
        if around := release_around(self.root):
            raise UsageError(f"--out {self.root} lies inside the release or the working files of {around}.")
        published = (self.root / DATABASE_NAME, self.root / PARQUET_NAME)
        for part in (self.work, self.last_run, self.releases, self.current, self.root / ".lock", *published):
            if os.path.lexists(part):
                raise UsageError(
                    f"A build would overwrite {part}, which it did not write. Use another --out."
                )
        self.root.mkdir(parents=True, exist_ok=True)
        marker.touch()
