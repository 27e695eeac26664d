"""Reading the release a table at a time, with long lists cut short."""

from collections import defaultdict
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

import duckdb

from monosashi.release.tables import has_table, records

Row = SimpleNamespace
MAX_ROWS = 500
MAX_PAGED_ROWS = 50_000
"""The limit for a list that is shown a page at a time."""


class Listing(list[Row]):
    """The first rows of a list, and how many it has in all."""

    total = 0


Groups = defaultdict[Any, Listing]


class Tables:
    """Runs the report's queries on a release.

    A `source` is whatever may follow FROM: a table, with joins and a WHERE, or a query in brackets.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection

    def rows(self, sql: str) -> list[Row]:
        return [Row(**record) for record in records(self.connection, sql)]

    def one(self, sql: str) -> Row:
        (row,) = self.rows(sql)
        return row

    def held(self, sources: Mapping[str, str]) -> list[str]:
        """The keys whose source has a row. Each source begins with its table, which a release may lack."""
        return [
            key
            for key, source in sources.items()
            if has_table(self.connection, source.split()[0]) and self.rows(f"select 1 from {source} limit 1")
        ]

    def keep(self, name: str, sql: str) -> None:
        """Makes a query's rows a table for later queries, such as the things that get a page."""
        self.connection.execute(f"create or replace temporary table {name} as {sql}")

    def listing(self, source: str, order: str, limit: int = MAX_ROWS) -> Listing:
        listing = Listing(self.rows(f"from {source} order by {order} limit {limit}"))
        is_full = len(listing) == limit
        listing.total = self.one(f"select count(*) as total from {source}").total if is_full else len(listing)
        return listing

    def groups(self, source: str, by: str, order: str, limit: int = MAX_ROWS) -> Groups:
        """A listing for each value of the column `by`, from one query. Any other value has an empty one."""
        groups: Groups = defaultdict(Listing)
        for row in self.rows(f"""
            select *, count(*) over (partition by {by}) as group_total from (from {source})
            qualify row_number() over (partition by {by} order by {order}) <= {limit}
            order by {order}
        """):
            listing = groups[getattr(row, by)]
            listing.append(row)
            listing.total = row.group_total
        return groups
