"""Reads the feedback tables of the published release."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from monosashi.release.tables import open_release

Row = dict[str, Any]
CLAIM_ORDER = "cycle, ticker, length(claim_id), claim_id"


class Published:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection

    def rows(self, sql: str, *parameters: object) -> list[Row]:
        result = self._connection.sql(sql, params=parameters)
        return [dict(zip(result.columns, row, strict=True)) for row in result.fetchall()]

    def candidates(self) -> list[Row]:
        """Earliest first, each with its `sources`."""
        found = self.rows("from feedback.kb_candidates order by cycle, target_kb, candidate_id")
        by_id = {candidate["candidate_id"]: {**candidate, "sources": []} for candidate in found}
        for source in self.rows(f"from feedback.kb_candidate_sources order by {CLAIM_ORDER}"):
            by_id[source["candidate_id"]]["sources"].append(source)
        return list(by_id.values())


@contextmanager
def published(out: Path) -> Iterator[Published]:
    with open_release(out) as connection:
        yield Published(connection)
