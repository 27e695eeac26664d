"""For Python models that look across meetings: keeping the rows of the last build where nothing changed."""

from collections.abc import Callable

import duckdb
import pyarrow as pa

from monosashi.core.fingerprints import environment_fingerprint, fingerprint
from monosashi.core.sql import literal
from monosashi.modelkit.types import Connection, Dbt, Relation


def last_result(dbt: Dbt, connection: Connection) -> Relation | None:
    """The model's table from the last build, or None. dbt replaces it only after the model has run."""
    try:
        return connection.sql(f"from {dbt.this}")
    except duckdb.CatalogException:
        return None


def reusing(
    connection: Connection,
    last: Relation | None,
    fingerprints: Relation,
    compute: Callable[[Relation], pa.Table],
    parameters: Relation | None = None,
) -> pa.Table:
    """The model's rows: those of `last` whose inputs are unchanged, and the others newly computed.

    `fingerprints` has a key column, and the `fingerprint` of that key's inputs. `compute` gets the keys that
    `last` lacks, or holds under another fingerprint, code or parameters. A key for which it returns no row
    gets a row of nulls, or it would be computed again in every build.
    """
    key, constants = (
        fingerprints.columns[0],
        parameters.order("all").fetchall() if parameters is not None else [],
    )
    salt = literal(fingerprint(environment_fingerprint(), constants))
    salted = fingerprints.select(f"{key}, hash(fingerprint, {salt}) as fingerprint")
    new = connection.from_arrow(salted.to_arrow_table())
    new, kept = new.set_alias("new"), []
    if last is not None and "fingerprint" in last.columns:
        last, both = last.set_alias("last"), f"{key}, fingerprint"
        kept = last.join(new, both, how="semi").to_arrow_table().to_batches()
        new = connection.from_arrow(new.join(last, both, how="anti").to_arrow_table()).set_alias("new")
    computed = connection.from_arrow(compute(new.select(key).set_alias("keys"))).set_alias("computed")
    made = new.join(computed, key, how="left").to_arrow_table()
    return pa.Table.from_batches([*filter(len, kept), *made.to_batches()], made.schema)
