"""Domains with no input. Running their hundreds of models on nothing would be most of a small build.

A domain's marts have no rows unless it has records, so they are made from their contracts instead.
"""

from collections.abc import Mapping

import duckdb

from monosashi.build.dbt.graph import Graph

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
    busy = set()
    for node in graph.values():
        landed = (name for name in node.inputs if name.startswith(("raw.", "seed.")) and name != SETTINGS)
        if any(inputs.get(name) for name in landed) or (not node.contract and node.table in present):
            busy.add(node.domain)
        for parent in (graph[key] for key in node.parents if graph[key].domain not in (None, node.domain)):
            busy |= {node.domain} if parent.contract else {node.domain, parent.domain}
    return {node.domain for node in graph.values() if node.domain and node.domain not in busy}


def empty_marts(work: duckdb.DuckDBPyConnection, graph: Graph) -> None:
    """Replaces the marts of `graph` by tables without rows."""
    for node in graph.values():
        if node.contract and node.table:
            work.execute(f"create schema if not exists {node.table.partition('.')[0]}")
            work.execute(f"create or replace table {node.table} ({node.contract})")
