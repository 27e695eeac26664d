"""For Python models that look across meetings: keeping the rows of the last build where nothing changed."""

from collections.abc import Callable

import duckdb
import pyarrow as pa

from monosashi.dbt_types import Dbt, Relation, Session
from monosashi.fingerprints import digest, environment_digest
from monosashi.sql import literal

ROW_SUM = "sum(hash(hash(*columns(*))))"
"""An aggregate that changes with any cell of its rows, and not with their order."""


def last_result(dbt: Dbt, session: Session) -> Relation | None:
    """dbt replaces a Python model's table only after the model has run."""
    try:
        return session.sql(f"from {dbt.this}")
    except duckdb.CatalogException:
        return None


def reusing(
    session: Session,
    last: Relation | None,
    stamps: Relation,
    compute: Callable[[Relation], pa.Table],
    parameters: Relation | None = None,
) -> pa.Table:
    """`stamps` has a key and `stamp`, which covers all that the key's rows are made from.

    `compute` gets the keys that `last` lacks, or holds under another stamp, code or parameters. A key that it
    gives no row gets one of nulls, or it would be computed again in every build.
    """
    key, constants = stamps.columns[0], parameters.order("all").fetchall() if parameters is not None else []
    salt = literal(digest([environment_digest(), constants]))
    new = session.from_arrow(stamps.select(f"{key}, hash(stamp, {salt}) as fingerprint").to_arrow_table())
    new, kept = new.set_alias("new"), []
    if last is not None and "fingerprint" in last.columns:
        last, both = last.set_alias("last"), f"{key}, fingerprint"
        kept = last.join(new, both, how="semi").to_arrow_table().to_batches()
        new = session.from_arrow(new.join(last, both, how="anti").to_arrow_table()).set_alias("new")
    computed = session.from_arrow(compute(new.select(key).set_alias("keys"))).set_alias("computed")
    made = new.join(computed, key, how="left").to_arrow_table()
    return pa.Table.from_batches([*filter(len, kept), *made.to_batches()], made.schema)
