"""Cutting a release down to the domains that a report may show, before any page can read it."""

from collections.abc import Sequence

import duckdb

from monosashi import domains
from monosashi.core.paths import PROJECT
from monosashi.core.sql import identifier
from monosashi.errors import UsageError

# The rows of `quality` that are known to belong to a chosen domain. Its other rows and tables are dropped.
_KEPT = {
    "release": "",
    "files": """
        semi join chosen on domain = chosen.name
        or (domain = 'parameters' and list_contains(chosen.seeds, split_part(parse_filename(path), '.', 1)))
    """,
    "rejects": "semi join kept_files using (path)",
    "checks": "semi join chosen on suite ^@ (chosen.name || '.') or suite ^@ ('raw.' || chosen.name || '_')",
    "parameters": "semi join chosen on list_contains(chosen.seeds, seed)",
}


def chosen_domains(names: Sequence[str]) -> list[str]:
    """The named domains, or without names all that have pages."""
    known = list(domains.modules("present.pages"))
    if unknown := [name for name in names if name not in known]:
        raise UsageError(f"The report has no domain {unknown[0]!r}. It has: {', '.join(known)}.")
    return [name for name in known if name in names or not names]


def keep_only(release: duckdb.DuckDBPyConnection, names: Sequence[str]) -> None:
    """Drops all else from the connection, which holds only views of the release's files."""
    release.execute("create temporary table chosen (name varchar, seeds varchar[])")
    for name in names:
        seeds = [path.stem for path in (PROJECT / "seeds" / name).glob("*.csv")]
        release.execute("insert into chosen values (?, ?)", [name, seeds])
    for table, condition in _KEPT.items():
        release.execute(f"create temporary table kept_{table} as from quality.{table} {condition}")
    schemas = release.execute("select distinct schema_name from duckdb_views() where not internal").fetchall()
    for schema in {schema for (schema,) in schemas} - set(names):
        release.execute(f"drop schema {identifier(schema)} cascade")
    release.execute("create schema quality")
    for table in _KEPT:
        release.execute(f"create view quality.{table} as from kept_{table}")
