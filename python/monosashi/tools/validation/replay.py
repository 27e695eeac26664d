"""Runs a build's own models again with one cell of a seed changed, and then takes the change back.

It executes the SQL that dbt compiled and the Python models themselves, so it holds no formula. Unlike dbt it
skips a model whose inputs came out the same, which is what makes hundreds of runs bearable.
"""

import json
import runpy
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import Any

import pyarrow as pa

from monosashi.build.built import compiled_code
from monosashi.core.fingerprints import rows_hash
from monosashi.core.paths import PROJECT, OutputFolder
from monosashi.core.sql import identifier
from monosashi.ingest.seeds import Seed
from monosashi.modelkit.types import Connection, Relation


@dataclass(frozen=True)
class Cell:
    seed: Seed
    row_key: str
    column: str


@dataclass(frozen=True)
class _Config:
    """A Python model's `dbt.config`."""

    meta: dict[str, Any]

    def __call__(self, **settings: Any) -> None:
        """Only dbt's parser reads it."""

    def meta_get(self, key: str) -> Any:
        return self.meta.get(key)


class Replay:
    """Brings the model `target` up to date. The `frozen` models stay as they are.

    So do the caches of texts, which depend on patterns and the encoder, not on numbers.
    """

    is_incremental = False
    this = ""
    config = _Config({})

    def __init__(self, work: Connection, out: OutputFolder, target: str, frozen: Collection[str]) -> None:
        self._work, self._compiled = work, compiled_code(work)
        manifest = json.loads((out.dbt_target / "manifest.json").read_bytes())
        built = {
            key: node
            for key, node in manifest["nodes"].items()
            if key.startswith(("model.monosashi.", "seed.monosashi."))
        }
        self._nodes = {node["name"]: node for node in built.values()}
        self._sources = {(s["source_name"], s["name"]): s for s in manifest["sources"].values()}
        self._parents: dict[str, set[str]] = {}
        waiting = {target}
        while waiting:
            node = self._nodes[name := waiting.pop()]
            is_frozen = name in frozen or node["config"]["materialized"] == "text_cache"
            keys = () if is_frozen else node["depends_on"].get("nodes", ())
            self._parents[name] = {built[key]["name"] for key in keys if key in built}
            waiting |= self._parents[name] - self._parents.keys()
        self._order = list(TopologicalSorter({k: sorted(v) for k, v in self._parents.items()}).static_order())

    def depends_on(self, seed: Seed) -> bool:
        """Other seeds may have no table, since a domain without input is not built."""
        return seed.name in self._parents

    def readers(self, cell: Cell) -> set[str]:
        """The models that may read the cell: its seed's children, less those that list only other rows."""
        children = {name for name, parents in self._parents.items() if cell.seed.name in parents}
        prefix = f"{cell.seed.name}."
        return {
            name
            for name in children
            for listed in [self._nodes[name]["config"]["meta"].get("parameters", ())]
            if prefix + cell.row_key in listed or not any(each.startswith(prefix) for each in listed)
        }

    @contextmanager
    def changed(self, cell: Cell, value: float) -> Iterator[None]:
        column = identifier(cell.column)
        self._work.begin()
        try:
            is_changed = self._work.execute(
                f"update {self.table(cell.seed.name)} set {column} = $1 "
                f"where {identifier(cell.seed.key)} = $2 and {column} != $1 returning 1",
                [value, cell.row_key],
            ).fetchall()
            readers, differing = self.readers(cell) if is_changed else set(), set[str]()
            for name in self._order:
                if (name in readers or self._parents[name] & differing) and self._run(name):
                    differing.add(name)
            yield
        finally:
            self._work.rollback()

    def table(self, name: str) -> str:
        return identifier(self._nodes[name]["schema"], self._nodes[name]["alias"])

    def sql(self, name: str) -> str:
        return self._compiled[self._nodes[name]["unique_id"]]

    def _run(self, name: str) -> bool:
        """True if the model's rows may have changed."""
        node, table = self._nodes[name], self.table(name)
        if node["config"]["materialized"] == "view":
            return True
        if node["language"] == "python":
            model = runpy.run_path(str(PROJECT / node["original_file_path"]))["model"]
            self.this, self.config = table, _Config(node["config"]["meta"])
            self._work.register("model_result", pa.table(model(self, self._work)))
        query = "from model_result" if node["language"] == "python" else self.sql(name)
        fingerprint = f"select count(*), {rows_hash()} from {table}"
        before = self._work.execute(fingerprint).fetchall()
        # The first line keeps the types that a contract gave the columns.
        self._work.execute(f"create or replace table {table} as from {table} limit 0")
        self._work.execute(f"insert into {table} by name from ({query}\n)")
        return self._work.execute(fingerprint).fetchall() != before

    # What a Python model asks of dbt.

    def ref(self, name: str) -> Relation:
        return self._work.sql(f"from {self.table(name)}")

    def source(self, source: str, table: str) -> Relation:
        found = self._sources[source, table]
        return self._work.sql(f"from {identifier(found['schema'], found['identifier'])}")
