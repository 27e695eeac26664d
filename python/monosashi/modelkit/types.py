"""What dbt hands to a Python model, for type checking. dbt itself passes objects of its own."""

from typing import Any, Protocol

import duckdb

Connection = duckdb.DuckDBPyConnection
Relation = duckdb.DuckDBPyRelation


class Dbt(Protocol):
    @property
    def is_incremental(self) -> bool: ...

    @property
    def this(self) -> object: ...

    def config(self, **settings: Any) -> None: ...

    def ref(self, name: str) -> Relation: ...

    def source(self, source: str, table: str) -> Relation: ...
