"""Monosashi (ものさし): a metrics warehouse whose numbers lead back to their evidence."""

import os
from typing import TYPE_CHECKING

from monosashi.core.version import VERSION

if TYPE_CHECKING:
    import duckdb

__version__ = VERSION


def connect(out: str | os.PathLike[str] | None = None) -> "duckdb.DuckDBPyConnection":
    """A read-only DuckDB connection to the latest release. After a build, call it again to see the new one.

    `out` is an output folder or a copied release; by default $MONOSASHI_OUT, or `warehouse`.
    """
    from monosashi.release.connection import open_read_only

    return open_read_only(out or os.environ.get("MONOSASHI_OUT") or "warehouse")
