"""What dbt hands to a Python model, for type checking. dbt itself passes objects of its own."""

from typing import Any, Protocol

import duckdb

Connection = duckdb.DuckDBPyConnection
Relation = duckdb.DuckDBPyRelation


class Config(Protocol):
    def __call__(self, **settings: Any) -> None: ...

    def meta_get(self, key: str) -> Any: ...


class Dbt(Protocol):
    @property
    def is_incremental(self) -> bool: ...

    @property
    def this(self) -> object: ...

    @property
    def config(self) -> Config: ...

    def ref(self, name: str) -> Relation: ...

    def source(self, source: str, table: str) -> Relation: ...
