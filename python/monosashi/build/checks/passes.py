"""The last pass of each suite, kept in the working database. A table that is still the same passes again."""

import json
from collections.abc import Callable
from typing import Self

import duckdb

from monosashi.build.checks.checkpoints import Validation
from monosashi.build.checks.frames import GuardedTable
from monosashi.build.checks.suites import Suite
from monosashi.core.fingerprints import fingerprint, package_fingerprint
from monosashi.ingest.raw_tables import RawTable


class Passes:
    def __init__(self, work: duckdb.DuckDBPyConnection) -> None:
        self._table = RawTable(work, "passes", "suite varchar, fingerprint varchar, json varchar", "landing")
        self._rows = {
            suite: {"suite": suite, "fingerprint": made_from, "json": text}
            for suite, made_from, text in work.execute(f"from {self._table.name}").fetchall()
        }

    def validation(self, suite: Suite, table: GuardedTable, run: Callable[[], Validation]) -> Validation:
        """The kept result if it is of this suite on these values, or else that of `run`."""
        made_from = fingerprint(package_fingerprint(), suite.expectations, table.fingerprint())
        kept = self._rows.get(suite.name)
        if kept and kept["fingerprint"] == made_from:
            return dict(json.loads(kept["json"]))
        validation = run()
        if all(result["success"] for result in validation["results"]):
            self._rows[suite.name] = {
                "suite": suite.name,
                "fingerprint": made_from,
                "json": json.dumps(validation),
            }
        return validation

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:
            self._table.replace(map(dict, self._rows.values()))
