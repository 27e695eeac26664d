"""Fingerprints: hashes of all that a result was made from, which show whether it can be reused.

docs/architecture.md lists what is kept under which.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from monosashi.core.paths import PACKAGE, PROJECT

_PROJECT_PARTS = ("dbt_project.yml", "profiles.yml", "models", "macros", "seeds", "expectations", "tests/dbt")
_NOT_IN_BUILDS = re.compile(
    r"(cli|display|tools|project|ingest/templates)/|domains/\w+/(commands|present|starter|fetch|kb)\b"
)
"""The parts of the package that no build runs. `project` is the dbt project, which a wheel holds inside."""


def fingerprint(*parts: object) -> str:
    """The SHA-256 of the values' `repr`, which must therefore be the same in every process."""
    return hashlib.sha256(repr(list(parts)).encode()).hexdigest()


def row_hash(cells: str = "*columns(*)") -> str:
    """SQL for the fingerprint of a row's cells. The dbt macro of this name is the same.

    DuckDB's `hash` alone takes an empty list for NULL, and overlooks an item that moves to the next list.
    A sort key tells them apart.
    """
    return f"hash(create_sort_key(row({cells}), 'asc nulls last'))"


def rows_hash(cells: str = "*columns(*)") -> str:
    """An SQL aggregate that changes with any of the cells, and not with the order of the rows."""
    return f"sum({row_hash(cells)})"


def checksum(path: Path) -> bytes:
    """The SHA-256 of a file's content."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def source_fingerprint(*patterns: str) -> str:
    """The fingerprint of the package's files that match the glob patterns."""
    return _of_files(PACKAGE, [path for pattern in patterns for path in PACKAGE.glob(pattern)])


def parts_fingerprint(root: Path, parts: Iterable[str]) -> str:
    """The fingerprint of the named files and folders of `root`."""
    return _of_files(root, [path for part in parts for path in _with_contents(root / part)])


@cache
def project_fingerprint() -> str:
    """The fingerprint of the dbt project and the suites of expectations."""
    return parts_fingerprint(PROJECT, _PROJECT_PARTS)


@cache
def code_fingerprint() -> str:
    """The fingerprint of all code that can change a published table, alike in a checkout and a wheel."""
    return fingerprint(_of_files(PACKAGE, _used_in_builds()), project_fingerprint())


@cache
def package_fingerprint() -> str:
    """The fingerprint of the Python code that builds run, and of the versions of the required libraries."""
    versions = []
    with suppress(metadata.PackageNotFoundError):  # a checkout that was never installed
        required = [line for line in metadata.requires("monosashi") or () if "extra ==" not in line]
        for name in sorted(re.split(r"[^\w.-]", line)[0] for line in required):
            versions += [(name, found.version) for found in metadata.distributions(name=name)]
    return fingerprint(_of_files(PACKAGE, _used_in_builds()), versions)


@cache
def reading_fingerprint() -> str:
    """The fingerprint of what decides how a file is read: the package, its libraries and the seeds."""
    return fingerprint(package_fingerprint(), parts_fingerprint(PROJECT, ["seeds"]))


def environment_fingerprint() -> str:
    """The fingerprint of the package, its libraries and the dbt project."""
    return fingerprint(package_fingerprint(), project_fingerprint())


def _used_in_builds() -> list[Path]:
    return [p for p in PACKAGE.rglob("*") if not _NOT_IN_BUILDS.match(p.relative_to(PACKAGE).as_posix())]


def _with_contents(path: Path) -> Iterator[Path]:
    yield path
    yield from path.rglob("*")


def _of_files(root: Path, paths: list[Path]) -> str:
    files = (p for p in paths if p.is_file() and p.parent.name != "__pycache__" and p.name[0] != ".")
    return fingerprint(*((path.relative_to(root).as_posix(), checksum(path).hex()) for path in sorted(files)))
