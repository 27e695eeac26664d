"""Which assembly a row of a release belongs to."""

from monosashi.domains.parliament.names import DIET
from monosashi.release.tables import with_newer_columns


def with_assembly(table: str) -> str:
    """A subquery of `table`. In a release from before the column `assembly`, every row is the Diet's."""
    source = with_newer_columns(table, assembly="varchar")
    return f"(select * replace (coalesce(assembly, '{DIET}') as assembly) from {source})"
