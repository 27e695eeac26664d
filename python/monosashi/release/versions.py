"""The format versions of what a build stores, and the refusal of newer ones."""

from pathlib import Path

import duckdb

from monosashi.core.paths import PARQUET_NAME
from monosashi.core.sql import parquet_source
from monosashi.core.version import VERSION
from monosashi.errors import MonosashiError

FORMAT_VERSION = 1
"""The format of a release. New tables and columns leave it as it is."""

WORK_FORMAT_VERSION = 4
"""The format of OUT/work/, which is rebuilt when it is older. Raise it when a cache's columns change."""


def refuse_newer(stored: int, known: int, what: Path) -> None:
    if stored > known:
        raise MonosashiError(
            f"{what} has format {stored}, and Monosashi {VERSION} knows formats up to {known}. "
            "Upgrade Monosashi, or use another --out."
        )


def refuse_newer_release(folder: Path) -> None:
    """Raises if a newer Monosashi wrote the release, in a format that this one does not know.

    `folder` is an output folder or a copied release. One without a readable version passes.
    """
    try:
        with duckdb.connect() as connection:
            source = parquet_source((folder / PARQUET_NAME / "quality" / "release.parquet").resolve())
            versions = connection.execute(f"select format_version from {source}").fetchall()
    except duckdb.Error:
        return
    for (version,) in versions:
        refuse_newer(version, FORMAT_VERSION, folder)
