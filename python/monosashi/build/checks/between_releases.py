"""Checks what is about to be published against the release before it: lost rows, and scores that jump."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import duckdb
from pydantic import Field

from monosashi.build.checks.checkpoints import run_checkpoint
from monosashi.build.checks.declared import Declared, SuiteError, read_declared, unknown
from monosashi.build.checks.expectations import Check, Findings, Status
from monosashi.build.checks.shift import shifts
from monosashi.build.checks.suites import BETWEEN_RELEASES, RELEASE_STAGE, Expectation, Suite
from monosashi.core.paths import EXPECTATIONS, PARQUET_NAME
from monosashi.core.sql import identifier, parquet_source

_AT_LEAST = "expect_column_pair_values_a_to_be_greater_than_b"
_DESCRIPTIONS = {
    "rows_kept": "Each table of the release before is still there, with most of its rows.",
    "scores_steady": "While no parameter changes, each score keeps its distribution.",
}
_NUMERIC = re.compile(r"u?(tiny|small|big|huge)?int(eger)?|float|double|decimal|boolean")
_Share = Annotated[float, Field(ge=0, le=1)]


class _Scores(Declared):
    key: list[str] = Field(min_length=1)
    columns: list[str]
    is_input: bool = False


class _Limits(Declared):
    """expectations/between_releases.yml gives each with its reason. A further file may give some."""

    max_row_loss: _Share = 0
    min_rows: int = Field(0, ge=0)
    may_shrink: list[str] = Field(default_factory=list)
    max_shift: _Share = 0
    slack: float = Field(1, ge=1)
    new_rows_slack: float = Field(1, ge=1)
    chance: float = Field(1, gt=0, le=1)
    scores: dict[str, _Scores] = Field(default_factory=dict)


class _Measured(NamedTuple):
    """A check passes if `high` is at least `low`."""

    table: str
    column: str | None
    high: float
    low: float
    detail: str


@dataclass(frozen=True)
class _Earlier:
    """The Parquet files of the release before."""

    work: duckdb.DuckDBPyConnection
    parquet: Path
    unreadable: set[str]

    def tables(self) -> list[str]:
        return sorted(f"{file.parent.name}.{file.stem}" for file in self.parquet.glob("*/*.parquet"))

    def read(self, table: str, select: str) -> Any:
        """The selected columns as arrays; None if the release lacks one or the table, or it is damaged."""
        file = self.parquet / f"{table.replace('.', '/', 1)}.parquet"
        if file.exists():
            try:
                with suppress(duckdb.BinderException):
                    return self.work.execute(f"select {select} from {parquet_source(file)}").fetchnumpy()
            except duckdb.Error:
                self.unreadable.add(table)
        return None


def compare_with_release(
    work: duckdb.DuckDBPyConnection,
    release: Path | None,
    tables: Sequence[str],
    folders: Sequence[Path] = (),
    is_strict: bool = False,
) -> Findings:
    """Compares `tables`, which are about to be published, with those of `release`, if there is one.

    A check that passes is not listed, or the tables of a release would depend on the one before.
    """
    limits = _limits(work, tables, folders)
    findings = Findings()
    if release is None or not release.exists():
        return findings
    earlier = _Earlier(work, (release / PARQUET_NAME).resolve(), set())
    rows = list(_row_counts(earlier, tables, limits))
    findings.add(_expect("rows_kept", ("rows", "fewest_allowed"), rows, is_strict))
    if _has_same_parameters(earlier):
        scores = list(_shifts(earlier, tables, limits))
        findings.add(_expect("scores_steady", ("largest_allowed", "shift"), scores, is_strict))
    if damaged := sorted(earlier.unreadable):
        findings.notes.append(f"not compared, since damaged in the release before: {', '.join(damaged)}.")
    return findings


def _limits(work: duckdb.DuckDBPyConnection, tables: Sequence[str], folders: Sequence[Path]) -> _Limits:
    """Ours, as further files change them. Their `may_shrink` is added, and their `scores` count by table."""
    limits = read_declared(EXPECTATIONS / BETWEEN_RELEASES, _Limits)
    for file in (folder / BETWEEN_RELEASES for folder in folders if (folder / BETWEEN_RELEASES).exists()):
        own = read_declared(file, _Limits)
        for table in (*own.may_shrink, *own.scores):
            if table not in tables:
                raise SuiteError(file, unknown("published table", table, tables))
        for table, scores in own.scores.items():
            kinds = {name: kind.id for name, kind, *_ in work.sql(f"from {_quoted(table)}").description}
            numeric = [name for name, kind in kinds.items() if _NUMERIC.fullmatch(kind)]
            for what, names, known in (
                ("column", scores.key, [*kinds]),
                ("column of numbers", scores.columns, numeric),
            ):
                if wrong := [name for name in names if name not in known]:
                    raise SuiteError(file, f"in {table} {unknown(what, wrong[0], known)}")
        added = {"may_shrink": limits.may_shrink + own.may_shrink, "scores": limits.scores | own.scores}
        limits = limits.model_copy(update=own.model_dump(exclude_unset=True) | added)
    return limits


def _quoted(table: str) -> str:
    return identifier(*table.split(".", 1))


def _row_counts(earlier: _Earlier, tables: Sequence[str], limits: _Limits) -> Iterator[_Measured]:
    """Where a table keeps its rows, so must each of its scores keep its values."""
    for table in earlier.tables():
        if table.startswith("quality."):
            continue
        if table not in tables:
            yield _Measured(table, None, 0, 1, "The table is gone; the release before had it.")
        elif table not in limits.may_shrink and (rows := _counted(earlier, table, None, limits)):
            yield rows
            columns = limits.scores[table].columns if table in limits.scores and rows.high >= rows.low else ()
            yield from filter(None, (_counted(earlier, table, column, limits) for column in columns))


def _counted(earlier: _Earlier, table: str, column: str | None, limits: _Limits) -> _Measured | None:
    select = f"count({identifier(column) if column else '*'}) as n"
    counted = earlier.read(table, select)
    if not counted or (before := int(counted["n"][0])) < limits.min_rows:
        return None
    ((now,),) = earlier.work.execute(f"select {select} from {_quoted(table)}").fetchall()
    fewest = math.ceil(round(before * (1 - limits.max_row_loss), 6))
    detail = f"It has {now:,} {'values' if column else 'rows'}; the release before had {before:,}."
    return _Measured(table, column, now, fewest, detail)


def _has_same_parameters(earlier: _Earlier) -> bool:
    """The language model counts as a parameter. A default that only one of two versions has does not."""
    before = earlier.read("quality.parameters", "name, value, is_overridden")
    settings = earlier.read("quality.release", "encoder, model")
    if not (before and settings):
        return False
    chosen = dict(earlier.work.execute("select name, value from raw.settings").fetchall())
    now = earlier.work.execute("select name, value, is_overridden from quality.parameters").fetchall()
    then = list(zip(*(column.tolist() for column in before.values()), strict=True))
    shared = {name for name, _, _ in now} & {name for name, _, _ in then}
    ours, theirs = (
        {(name, value) for name, value, is_set in rows if is_set or name in shared} for rows in (now, then)
    )
    return ours == theirs and all(values.tolist() == [chosen[name]] for name, values in settings.items())


def _shifts(earlier: _Earlier, tables: Sequence[str], limits: _Limits) -> Iterator[_Measured]:
    """For each score, the shift that comes nearest to its limit."""
    for table, scores in limits.scores.items():
        key = ", ".join(f"{identifier(column)}::varchar" for column in scores.key)
        for column in scores.columns if table in tables else ():
            score = f"coalesce(try_cast({identifier(column)} as double), 'NaN')"
            select = f"hash({key}) as row_key, {score} as score"
            if not (before := earlier.read(table, select)):
                continue
            now = earlier.work.execute(f"select {select} from {_quoted(table)}").fetchnumpy()
            new_rows_slack = limits.new_rows_slack if scores.is_input else None
            found = [
                _Measured(table, column, allowed, shift.share, f"No parameter changed, but {shift}.")
                for shift in shifts(before, now, limits.slack, new_rows_slack)
                for allowed in [max(limits.max_shift, shift.reached_by(limits.chance))]
            ]
            yield from sorted(found, key=lambda each: each.high - each.low)[:1]


def _expect(name: str, headings: tuple[str, str], measured: Sequence[_Measured], is_strict: bool) -> Findings:
    """Runs one expectation on a row for each table or score, and gives a check for each row that fails it."""
    from pandas import DataFrame

    if not measured:
        return Findings()
    expectation = Expectation(
        type=_AT_LEAST,
        kwargs={"column_A": headings[0], "column_B": headings[1], "or_equal": True},
        description=_DESCRIPTIONS[name],
        severity="critical" if is_strict else "warning",
    )
    suite = Suite(
        f"{RELEASE_STAGE}.{name}", EXPECTATIONS / BETWEEN_RELEASES, name, RELEASE_STAGE, [expectation]
    )
    validation = run_checkpoint(
        suite, DataFrame([(each.high, each.low) for each in measured], columns=headings)
    )
    result = validation["results"][0]["result"]
    failing = [measured[position] for position in result["partial_unexpected_index_list"]]
    result["shown_columns"] = ["table", "column", "finding"]
    result["partial_unexpected_index_list"] = [
        {"table": each.table, "column": each.column or "", "finding": each.detail} for each in failing
    ]
    status: Status = "failed" if is_strict else "warned"
    checks = [
        Check(RELEASE_STAGE, each.table, name, each.column, status, detail=each.detail) for each in failing
    ]
    return Findings(checks, [validation])
