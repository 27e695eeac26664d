"""Domains with no input. Running their hundreds of models on nothing would be most of a small build.

A domain's marts have no rows unless it has records, so they are made from their contracts instead.
"""

from collections.abc import Collection, Mapping

import duckdb

from monosashi.build.dbt.graph import Graph
from monosashi.errors import UsageError

SETTINGS = "raw.settings"
_RELATIONS = """
    select table_schema || '.' || table_name from information_schema.tables
    where table_catalog = current_database()
"""


def idle_domains(work: duckdb.DuckDBPyConnection, graph: Graph, inputs: Mapping[str, object]) -> set[str]:
    """The domains that have no record and no overridden parameter in `inputs`, and that dbt has left alone.

    Once dbt has made some of a domain's working tables, it keeps all of them up to date. It also builds a
    domain that reads another, or whose working tables are read from outside.
    """
    present = {name for (name,) in work.execute(_RELATIONS).fetchall()}
    fed, busy = set[str](), set[str | None]()
    for key, node in graph.items():
        landed = (name for name in node.inputs if name.startswith(("raw.", "seed.")) and name != SETTINGS)
        if any(map(inputs.get, landed)) or fed.intersection(node.parents):
            fed.add(key)
        if key in fed or (not node.contract and node.table in present):
            busy.add(node.domain)
        for parent in (graph[each] for each in node.parents if graph[each].domain not in (None, node.domain)):
            # dbt leaves out a test with any of its tables.
            busy |= {node.domain} if parent.contract and node.kind != "test" else {node.domain, parent.domain}
    return {node.domain for node in graph.values() if node.domain and node.domain not in busy}


def refuse_reading_idle(graph: Graph, idle: Collection[str], selected: Collection[str]) -> None:
    """Raises if dbt's selection reads a working table of an idle domain without making it."""
    read = {parent for key in graph.keys() & selected for parent in graph[key].parents}.difference(selected)
    lacking = (graph[key] for key in read if graph[key].table and not graph[key].contract)
    if names := sorted({str(node.domain) for node in lacking if node.domain in idle}):
        raise UsageError(
            f"The selection reads tables of {', '.join(names)} that were never built, for lack of input. "
            f"Run `dbt build` once, or add: --exclude {' '.join(f'tag:{name}' for name in names)}"
        )


def empty_marts(work: duckdb.DuckDBPyConnection, graph: Graph) -> None:
    """Replaces the marts of `graph` by tables without rows."""
    for node in graph.values():
        if node.contract and node.table:
            work.execute(f"create schema if not exists {node.table.partition('.')[0]}")
            work.execute(f"create or replace table {node.table} ({node.contract})")
