"""Runs the suites of expectations/ against the working database, and words what they find."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import duckdb

from monosashi.build.checks.checkpoints import Validation, expectations_of, run_checkpoint
from monosashi.build.checks.frames import GuardedTable
from monosashi.build.checks.passes import Passes
from monosashi.build.checks.suites import Expectation, Stage, Suite, suites
from monosashi.core.paths import EXPECTATIONS

Status = Literal["passed", "failed", "warned", "skipped"]
_EXAMPLES_SHOWN = 3
_CELL_CHARACTERS = 200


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


@dataclass(frozen=True)
class FailingRecord:
    """Where in the data folder a row was read that fails an input check."""

    check: Check
    path: str
    place: str
    field: str | None
    detail: str


@dataclass
class Findings:
    checks: list[Check] = field(default_factory=list)
    validations: list[Validation] = field(default_factory=list)
    """What the Data Docs are made from."""
    failing_records: list[FailingRecord] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What is printed, but is no row of quality.checks."""

    def add(self, other: "Findings") -> None:
        self.checks += other.checks
        self.validations += other.validations
        self.failing_records += other.failing_records
        self.notes += other.notes


def run_expectations(
    connection: duckdb.DuckDBPyConnection,
    stage: Stage,
    folders: Sequence[Path] = (),
    passes: Passes | None = None,
) -> Findings:
    """Runs our suites, and those of further expectations/ folders. Raises for a mistake in a suite's file.

    `passes` spares only our suites, which are known to depend on nothing but their tables.
    """
    rows = connection.execute("select distinct reader from raw.files where records_accepted > 0").fetchall()
    filled = {reader for (reader,) in rows}
    if stage == "input" and folders:  # a slip in an output suite need not wait for dbt
        for suite in suites("output", folders):
            expectations_of(suite)
    findings = Findings()
    for suite in suites(stage, folders):
        is_ours = suite.file.is_relative_to(EXPECTATIONS)
        if not suite.needs or filled.intersection(suite.needs):
            findings.add(run_suite(connection, suite, passes if is_ours else None))
            continue
        if not is_ours:  # nor for the data that it needs
            expectations_of(suite)
            GuardedTable(connection, suite)
        reason = f"no records in {' or '.join(suite.needs)}"
        findings.checks += (_check(suite, each, "skipped", detail=reason) for each in suite.expectations)
    return findings


def run_suite(connection: duckdb.DuckDBPyConnection, suite: Suite, passes: Passes | None = None) -> Findings:
    expectations_of(suite)
    table = GuardedTable(connection, suite)

    def run() -> Validation:
        return run_checkpoint(suite, table.frame())

    validation = passes.validation(suite, table, run) if passes else run()
    findings = Findings(validations=[validation])
    for declared, result in zip(suite.expectations, validation["results"], strict=True):
        findings.add(_judge(suite, table, declared, result))
    return findings


def _judge(suite: Suite, table: GuardedTable, declared: Expectation, result: dict[str, Any]) -> Findings:
    """Also replaces the positions of the failing rows in `result` by their names and values."""
    measured = result["result"]
    count, positions = measured.get("unexpected_count"), measured.pop("partial_unexpected_index_list", None)
    if result["success"]:
        return Findings([_check(suite, declared, "passed", count)])
    if crash := _crash(result["exception_info"]):  # a failure, whatever the severity
        return Findings([_check(suite, declared, "failed", detail=f"it crashed; see {suite.file}: {crash}")])
    rows = table.rows(positions, declared.columns) if positions else []
    shown = dict.fromkeys((*table.identify_by, *declared.columns))
    measured["shown_columns"] = list(shown)
    measured["partial_unexpected_index_list"] = [{key: _cell(row[key]) for key in shown} for row in rows]

    def detail(found: object) -> str:
        parts = (declared.description, f"Found: {found}.", suite.affects and f"Affects {suite.affects}.")
        return " ".join(filter(None, parts))

    def values(row: Mapping[str, Any]) -> str:
        return ", ".join(_cell(row[column]) for column in declared.columns)

    def name(row: Mapping[str, Any]) -> str:
        return " ".join(_cell(row[column]) for column in table.identify_by if row[column] is not None)

    examples = "; ".join(f"{values(row)} at {name(row)}" for row in rows[:_EXAMPLES_SHOWN])
    status: Status = "failed" if declared.severity == "critical" else "warned"
    observed = (measured.get("observed_value"), measured.get("partial_unexpected_list"), "no match")
    found = examples or _cell(str(next(each for each in observed if each is not None)))
    check = _check(suite, declared, status, count, detail(found))
    subject = next(iter(declared.columns), None)
    failing = [
        FailingRecord(check, row["path"], row["place"], subject, detail(values(row)))
        for row in (rows if table.origin else ())
    ]
    return Findings([check], failing_records=failing)


def only_warns(validation: Validation) -> bool:
    """Whether some expectation was not met, but none that stops a release."""
    unmet = [each for each in validation["results"] if not each["success"]]
    return bool(unmet) and not any(
        each["expectation_config"]["severity"] == "critical" or _crash(each["exception_info"])
        for each in unmet
    )


def _crash(info: Mapping[str, Any]) -> str | None:
    """The message of an exception, which is filed under each metric that raised it."""
    filed = [info, *(each for each in info.values() if isinstance(each, Mapping))]
    return next((str(each["exception_message"]) for each in filed if each.get("raised_exception")), None)


def _cell(text: str | None) -> str:
    if text is None:
        return "no value"
    return text if len(text) <= _CELL_CHARACTERS else f"{text[:_CELL_CHARACTERS]}…"


def _check(
    suite: Suite, declared: Expectation, status: Status, count: int | None = None, detail: str | None = None
) -> Check:
    subject = ", ".join(declared.columns) or None
    return Check(suite.stage, suite.table, declared.type, subject, status, count, detail)
