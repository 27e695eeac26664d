"""The second half of a build: from dbt's tables to a checked release."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

import duckdb

from monosashi import domains
from monosashi.build import built, examples
from monosashi.build.checks.between_releases import compare_with_release
from monosashi.build.checks.declared import SuiteError, unknown
from monosashi.build.checks.expectations import run_expectations
from monosashi.build.checks.finite import non_finite_columns
from monosashi.build.checks.passes import Passes
from monosashi.build.checks.suites import suites
from monosashi.build.dbt.graph import Graph
from monosashi.build.dbt.marts import marts, project_tables
from monosashi.build.dbt.project import Project
from monosashi.build.gates import gate
from monosashi.build.history import write_history
from monosashi.build.loading import assign
from monosashi.build.outcome import Outcome
from monosashi.build.provenance import write_provenance
from monosashi.build.publish import publish
from monosashi.build.request import Request
from monosashi.build.up_to_date import write_fingerprints
from monosashi.core.output import first_few
from monosashi.core.paths import EXPECTATIONS, OutputFolder
from monosashi.errors import DataError, UsageError

_NAMES_SHOWN = 10
_WRITTEN_HERE = ("quality.checks", "quality.release", "quality.changes")


def refuse_unbuilt(
    work: duckdb.DuckDBPyConnection, graph: Graph, data: Sequence[Path], changed_files: Sequence[str] = ()
) -> None:
    """Raises unless every model, seed and test has run, without failing, on the present files and code."""
    states = built.unbuilt(work, graph, set(_inputs_of(work, data, changed_files)) if changed_files else ())
    if not states:
        return
    lines = [f"changed since dbt ran: {first_few(changed_files, _NAMES_SHOWN)}"] if changed_files else []
    raise DataError(
        "\n".join(
            ["Nothing was published. Run `dbt build` until it passes.", *lines, *_faults(graph, states)]
        )
    )


def check_output(
    work: duckdb.DuckDBPyConnection,
    outcome: Outcome,
    request: Request,
    folder: OutputFolder,
    project: Project,
    is_strict: bool,
) -> None:
    """Raises unless the marts pass their contracts, and with `is_strict` the comparison with the release."""
    tables = [mart.table for mart in marts(folder)]
    if taken := [table for table in tables if table.lower() in _WRITTEN_HERE]:
        raise UsageError(f"Every release has its own {taken[0]}. Give your model another name or schema.")
    if project.is_teams:
        _refuse_suites_of_leftovers(project, project_tables(folder))
    with outcome.timing("output contracts"), Passes(work) as passes:
        outcome.add(run_expectations(work, "output", project.own_expectations, passes))
        outcome.checks += non_finite_columns(work, tables)
        before = None if examples.are_left_behind(folder.current, work) else folder.current
        outcome.add(compare_with_release(work, before, tables, project.own_expectations, is_strict))
    gate(outcome, request.settings, folder, "published")


def release(
    work: duckdb.DuckDBPyConnection,
    outcome: Outcome,
    request: Request,
    folder: OutputFolder,
    project: Project,
) -> list[str]:
    """Publishes the marts, with what they were built from and their history. Returns notes for the user."""

    def seal(draft: Path) -> None:
        write_fingerprints(draft, work, request.settings, project, built.work_fingerprint(work))
        outcome.keep_in(draft)
        if examples.are_examples(request.data):
            (draft / examples.MARKER).touch()

    with outcome.timing("publishing"):
        provenance = write_provenance(work, outcome.checks, project)
        return publish(work, folder, [*marts(folder), *provenance, write_history(work, folder)], seal)


def _refuse_suites_of_leftovers(project: Project, tables: Sequence[str]) -> None:
    """The suite of a renamed model would go on passing on the old table, and leave the new one unchecked."""
    for suite in suites("output", project.own_expectations):
        if not suite.file.is_relative_to(EXPECTATIONS) and suite.table.lower() not in tables:
            raise SuiteError(suite.file, unknown("table", suite.table, tables))


def _inputs_of(work: duckdb.DuckDBPyConnection, data: Sequence[Path], paths: Sequence[str]) -> Iterator[str]:
    """The raw tables and seeds that these files feed, or fed."""
    folders = dict(work.execute("select path, reader from landing.files").fetchall())
    folders |= {file.path: reader and reader.folder for file, reader in assign(data).items()}
    tables = {reader.folder: reader.tables for reader in domains.readers()}
    yield "raw.files"
    for path in paths:
        if folders.get(path) == "parameters":
            yield f"seed.{PurePosixPath(path).name.partition('.')[0]}"
        yield from (f"raw.{table}" for table in tables.get(folders.get(path, ""), ()))


def _faults(graph: Graph, states: Mapping[str, str]) -> Iterator[str]:
    """A line for each kind of fault, the models before the tests."""
    names: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
    for key, state in states.items():
        names[state, graph[key].kind == "test"].append(graph[key].name)
    for state in (built.FAILED, built.OUTDATED, built.NOT_RUN, built.WAITING):
        for is_test, kind in ((False, "models and seeds"), (True, "tests")):
            if found := names[state, is_test]:
                title = "that depend on those" if state == built.WAITING else state
                yield f"{kind} {title}: {first_few(sorted(found), _NAMES_SHOWN)}"
