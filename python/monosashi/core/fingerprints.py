"""Fingerprints: hashes of all that a result was made from, which show whether it can be reused.

docs/architecture.md lists what is kept under which. SQL makes its fingerprints with DuckDB's `hash`.
"""

import hashlib
import re
from collections.abc import Iterator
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


def checksum(path: Path) -> bytes:
    """The SHA-256 of a file's content."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def source_fingerprint(*patterns: str) -> str:
    """The fingerprint of the package's files that match the glob patterns."""
    return _of_files(PACKAGE, [path for pattern in patterns for path in PACKAGE.glob(pattern)])


@cache
def project_fingerprint() -> str:
    """The fingerprint of the dbt project and the suites of expectations."""
    return _of_files(PROJECT, [path for part in _PROJECT_PARTS for path in _with_contents(PROJECT / part)])


@cache
def code_fingerprint() -> str:
    """The fingerprint of all code that can change a published table, alike in a checkout and a wheel."""
    used = [p for p in PACKAGE.rglob("*") if not _NOT_IN_BUILDS.match(p.relative_to(PACKAGE).as_posix())]
    return fingerprint(_of_files(PACKAGE, used), project_fingerprint())


@cache
def environment_fingerprint() -> str:
    """`code_fingerprint`, combined with the installed version of each required library."""
    versions = []
    with suppress(metadata.PackageNotFoundError):  # a checkout that was never installed
        required = [line for line in metadata.requires("monosashi") or () if "extra ==" not in line]
        for name in sorted(re.split(r"[^\w.-]", line)[0] for line in required):
            versions += [(name, found.version) for found in metadata.distributions(name=name)]
    return fingerprint(code_fingerprint(), versions)


def _with_contents(path: Path) -> Iterator[Path]:
    yield path
    yield from path.rglob("*")


def _of_files(root: Path, paths: list[Path]) -> str:
    files = (p for p in paths if p.is_file() and p.parent.name != "__pycache__" and p.name[0] != ".")
    return fingerprint(*((path.relative_to(root).as_posix(), checksum(path).hex()) for path in sorted(files)))
