"""What a team's models read with dbt's `var` and `env_var`. No file holds it, so the last run's is kept.

A variable is named like `var.season` or `env_var.DESK`. Only the fingerprint of its value is stored.
"""

import os
import re
from collections.abc import Iterable, Mapping

import duckdb

from monosashi.core.fingerprints import fingerprint
from monosashi.ingest.raw_tables import RawTable

# Our own environment variables change no row. A quote is escaped where the code stands in a test's arguments.
_READ = re.compile(r"""\b(var|env_var)\s*\(\s*\\?['"](?!MONOSASHI_)([^'"\\]+)""")


def variables_in(code: str) -> list[str]:
    return sorted({f"{function}.{name}" for function, name in _READ.findall(code)})


def present_values(names: Iterable[str], dbt_vars: Mapping[str, object] | None = None) -> dict[str, str]:
    """The values of those `names` that are variables, in plain dbt with `dbt_vars`, or else in our own."""
    environment = inherited_environment() if dbt_vars is None else os.environ
    sources: dict[str, Mapping[str, object]] = {"var": dbt_vars or {}, "env_var": environment}
    return {
        name: fingerprint(sources[function].get(key))
        for name in names
        for function, _, key in [name.partition(".")]
        if function in sources
    }


def inherited_environment() -> dict[str, str]:
    """A user's settings of dbt belong to their other projects. DBT_ENV_* are values that models read."""
    return {name: value for name, value in os.environ.items() if not re.match("DBT_(?!ENV_)", name)}


def store_values(work: duckdb.DuckDBPyConnection, values: Mapping[str, str]) -> None:
    _table(work).replace({"name": name, "fingerprint": value} for name, value in values.items())


def stored_values(work: duckdb.DuckDBPyConnection) -> dict[str, str]:
    return dict(work.execute(f"from {_table(work).name} order by name").fetchall())


def _table(work: duckdb.DuckDBPyConnection) -> RawTable:
    return RawTable(work, "variables", "name varchar, fingerprint varchar", "main")
