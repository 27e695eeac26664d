"""Runs the Great Expectations suites of expectations/ against the working database."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import duckdb
import yaml

from monosashi.core.paths import EXPECTATIONS
from monosashi.core.sql import identifier

Stage = Literal["input", "output"]
Status = Literal["passed", "failed", "warned", "skipped"]
_EXAMPLES_SHOWN = 3
_FILLED = "expect_column_values_to_not_be_null"


@dataclass(frozen=True)
class Suite:
    """One file of expectations/<stage>/, named after the table it guards."""

    table: str
    stage: Stage
    needs: Sequence[str]
    """Input folders. With no accepted record in any of them, the suite is skipped."""
    identify_by: Sequence[str]
    """The columns that name a failing row."""
    affects: str
    expectations: Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Check:
    """The result of one expectation."""

    stage: str
    suite: str
    expectation: str
    subject: str | None
    status: Status
    unexpected_count: int | None = None
    detail: str | None = None

    @property
    def title(self) -> str:
        return f"{self.expectation}({self.subject or ''})"


def suites(stage: Stage) -> list[Suite]:
    return [
        Suite(path.stem, stage, **yaml.safe_load(path.read_text(encoding="utf-8")))
        for path in sorted((EXPECTATIONS / stage).glob("*.yml"))
    ]


def run_expectations(connection: duckdb.DuckDBPyConnection, stage: Stage) -> list[Check]:
    rows = connection.execute("select distinct reader from raw.files where records_accepted > 0").fetchall()
    filled = {reader for (reader,) in rows}
    checks: list[Check] = []
    for suite in suites(stage):
        if filled.intersection(suite.needs):
            checks += run_suite(connection, suite)
        else:
            reason = f"no records in {' or '.join(suite.needs)}"
            checks += (_check(suite, declared, "skipped", detail=reason) for declared in suite.expectations)
    return checks


def run_suite(connection: duckdb.DuckDBPyConnection, suite: Suite) -> Iterator[Check]:
    gx, batches = _great_expectations()
    numbered = [{**declared, "meta": {"number": n}} for n, declared in enumerate(suite.expectations)]
    outcome = batches.get_batch({"dataframe": suite_frame(connection, suite)}).validate(
        gx.ExpectationSuite(name=suite.table, expectations=numbered), result_format="SUMMARY"
    )
    results = {result.expectation_config.meta["number"]: result for result in outcome.results}
    for number, declared in enumerate(suite.expectations):
        yield _judge(connection, suite, declared, results[number])


def suite_frame(connection: duckdb.DuckDBPyConnection, suite: Suite) -> Any:
    """A data frame of the columns that the suite needs. Great Expectations cannot query DuckDB."""
    order = ", ".join(identifier("guarded", column) for column in (*suite.identify_by, *_needed(suite)))
    query = f"select rowid as row_id, {_projection(suite)} from {_table(suite)} as guarded order by {order}"
    return connection.execute(query).df().set_index("row_id")


def _projection(suite: Suite) -> str:
    """The select list of the suite's columns.

    A column that is only checked for nulls becomes 1 or null, since it may hold long texts.
    """
    looked_into = {
        column for each in suite.expectations if each["type"] != _FILLED for column in _columns(each)
    }
    return ", ".join(
        name if column in looked_into else f"if({name} is null, null, 1)::float as {name}"
        for column in _needed(suite)
        for name in [identifier(column)]
    )


def _needed(suite: Suite) -> list[str]:
    return list(dict.fromkeys(column for declared in suite.expectations for column in _columns(declared)))


def _row_name(suite: Suite) -> str:
    return f"concat_ws(' ', {', '.join(map(identifier, suite.identify_by))})"


def _table(suite: Suite) -> str:
    return identifier(*suite.table.split("."))


def _judge(
    connection: duckdb.DuckDBPyConnection, suite: Suite, declared: Mapping[str, Any], result: Any
) -> Check:
    unexpected_count = result.result.get("unexpected_count")
    if result.success:
        return _check(suite, declared, "passed", unexpected_count)
    # A crash is filed under each metric that raised it, and is a failure whatever the severity.
    crashes = [result.exception_info, *(v for v in result.exception_info.values() if hasattr(v, "get"))]
    if crash := next((info["exception_message"] for info in crashes if info.get("raised_exception")), None):
        return _check(suite, declared, "failed", detail=f"the expectation crashed: {crash}")
    rows = result.result.get("partial_unexpected_index_list", [])[:_EXAMPLES_SHOWN]
    found = "; ".join(_describe_row(connection, suite, row) for row in rows) or result.result.get(
        "observed_value"
    )
    detail = f"{declared['description']} Found: {found}. Affects {suite.affects}."
    status: Status = "warned" if declared.get("severity") == "warning" else "failed"
    return _check(suite, declared, status, unexpected_count, detail)


def _describe_row(connection: duckdb.DuckDBPyConnection, suite: Suite, row: Mapping[str, Any]) -> str:
    from pandas import isna

    values = ", ".join(
        "no value" if isna(cell) is True else str(cell) for name, cell in row.items() if name != "row_id"
    )
    named = f"select {_row_name(suite)} from {_table(suite)} where rowid = {int(row['row_id'])}"
    return f"{values} at {connection.execute(named).fetchall()[0][0]}"


def _check(
    suite: Suite,
    declared: Mapping[str, Any],
    status: Status,
    unexpected_count: int | None = None,
    detail: str | None = None,
) -> Check:
    subject = ", ".join(_columns(declared)) or None
    return Check(suite.stage, suite.table, declared["type"], subject, status, unexpected_count, detail)


def _columns(declared: Mapping[str, Any]) -> list[str]:
    arguments = declared["kwargs"]
    single = [arguments[name] for name in ("column", "column_A", "column_B") if name in arguments]
    return [*single, *arguments.get("column_list", ())]


@cache
def _great_expectations() -> tuple[Any, Any]:
    """The library and a batch definition for data frames. It is imported late, as that takes seconds."""
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx
    from great_expectations.data_context.types.base import ProgressBarsConfig

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("duckdb").add_dataframe_asset("table")
    return gx, asset.add_batch_definition_whole_dataframe("whole")
