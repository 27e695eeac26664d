"""A suite's table as a data frame, since Great Expectations cannot query DuckDB."""

import re
from collections.abc import Sequence
from typing import Any

import duckdb

from monosashi.build.checks.declared import SuiteError, unknown
from monosashi.build.checks.suites import Expectation, Suite
from monosashi.core.fingerprints import fingerprint, rows_hash
from monosashi.core.sql import identifier
from monosashi.release.tables import records

_FILLED = "expect_column_values_to_not_be_null"
_OF_THE_LAYOUT = re.compile("expect_table_column|expect_column_to_exist")
_ORIGIN = ("path", "place")


class GuardedTable:
    """The table or view of a suite. Raises if it, or a column that the suite names, does not exist."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, suite: Suite) -> None:
        self._connection = connection
        self._expectations = suite.expectations
        self._name = identifier(*suite.table.split("."))
        try:
            described = connection.sql(f"from {self._name}").description
        except duckdb.CatalogException as error:
            tables = connection.sql("select table_schema || '.' || table_name from information_schema.tables")
            known = [name for (name,) in tables.fetchall()]
            raise SuiteError(suite.file, unknown("table", suite.table, known)) from error
        self._columns = [name for name, *_ in described]
        self._dates = {name for name, kind, *_ in described if kind.id == "date"}
        for column in (*suite.identify_by, *(name for each in self._expectations for name in _values(each))):
            if column not in self._columns:
                raise SuiteError(suite.file, f"in {suite.table} {unknown('column', column, self._columns)}")
        has_origin = suite.stage == "input" and set(_ORIGIN) <= set(self._columns)
        self.origin = _ORIGIN if has_origin else ()
        """The columns that say where in the data folder a row was read."""
        ids = [column for column in self._columns if re.search("(^|_)id$", column)]
        self.identify_by = (
            suite.identify_by or self.origin or list(dict.fromkeys(self._columns[:1] + ids[:1]))
        )

    def frame(self) -> Any:
        """The columns that the suite needs, with the rows in a fixed order."""
        query = f"select {self._selected()} from {self._name} as guarded {self._order()}"
        return self._connection.execute(query).df()

    def fingerprint(self) -> str:
        """Changes with the frame's columns, values and order, and takes no sorting."""
        ordering = "".join(f", {identifier(name)}" for name in (*self.identify_by, *self.origin))
        rows = self._connection.sql(f"from (select {self._selected()}{ordering} from {self._name})")
        return fingerprint(rows.columns, list(map(str, rows.types)), rows.aggregate(rows_hash()).fetchall())

    def _selected(self) -> str:
        """A column that is only counted or checked for nulls becomes 1 or null: it may hold long texts."""
        looked_into = self._looked_into()
        is_whole = any(_OF_THE_LAYOUT.match(each.type) for each in self._expectations)
        # The library turns the members of a set into JSON, where a date is text.
        in_sets = {name for each in self._expectations if "value_set" in each.kwargs for name in each.columns}

        def selected(column: str) -> str:
            name = identifier(column)
            if column not in looked_into:
                return f"if({name} is null, null, 1)::float as {name}"
            return f"{name}::varchar as {name}" if column in in_sets & self._dates else name

        return ", ".join(map(selected, self._columns if is_whole else self._needed() or self._columns[:1]))

    def rows(self, positions: Sequence[int], columns: Sequence[str]) -> list[dict[str, Any]]:
        """The rows at these positions of the frame, as text: their names, their origin and `columns`."""
        names = map(identifier, dict.fromkeys((*self.identify_by, *self.origin, *columns)))
        texts = ", ".join(f"{name}::varchar as {name}" for name in names)
        found = f"""
            select {texts} from {self._name} as guarded
            qualify list_contains(?, row_number() over ({self._order()}) - 1)
            {self._order()}
        """
        return records(self._connection, found, positions)

    def _order(self) -> str:
        """Rows that tie are alike in all that is read of them, so a position names a row, in a view too."""
        order = dict.fromkeys((*self.identify_by, *self._needed(), *self.origin))
        return f"order by {', '.join(identifier('guarded', name) for name in order)}"

    def _needed(self) -> list[str]:
        named = {column for each in self._expectations for column in _values(each)} | self._looked_into()
        return [column for column in self._columns if column in named]

    def _looked_into(self) -> set[str]:
        """A condition may be written in three languages, so any column whose name occurs in it counts."""
        conditions = " ".join(str(each.kwargs.get("row_condition", "")) for each in self._expectations)
        judged = (column for each in self._expectations if each.type != _FILLED for column in _values(each))
        return {*judged, *(column for column in self._columns if column in conditions)}


def _values(expectation: Expectation) -> list[str]:
    """The columns whose values it judges."""
    return [] if _OF_THE_LAYOUT.match(expectation.type) else expectation.columns
