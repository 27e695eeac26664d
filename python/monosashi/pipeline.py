"""The steps of `check`, `load` and `build`, in order. Each stops at the first gate that fails.

The readers take a second to import, which a build with nothing to do must not spend.
"""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from monosashi import domains, examples
from monosashi.changes import changed_since_built, landed_state, record_built
from monosashi.contracts import run_contracts
from monosashi.dbt_run import DbtProcess, marts
from monosashi.errors import DataError
from monosashi.finite import non_finite_columns
from monosashi.outcome import Outcome, Timing
from monosashi.paths import OutputFolder
from monosashi.provenance import model_revision, write_provenance
from monosashi.query import open_release
from monosashi.ray_address import check_ray_address
from monosashi.release import check_links, publish
from monosashi.run_files import check_junit, check_last_run, write_junit, write_last_run
from monosashi.settings import Settings
from monosashi.stamp import is_up_to_date, write_stamp
from monosashi.text.vector_table import clear_private_texts
from monosashi.workspace import connect, locked, open_work, refuse_among_input

if TYPE_CHECKING:
    from monosashi.ingest.assignment import Files

Report = Callable[[str], None]


def check(
    data: Sequence[Path], report: Report, junit: Path | None = None, as_folder: str | None = None
) -> None:
    """Readers and input contracts, in a database that is thrown away. `data` may hold single files."""
    from monosashi.ingest.assignment import assign_readers_with_files
    from monosashi.ingest.landing import land

    if junit:
        check_junit(junit)
    files = assign_readers_with_files(data, domains.readers(), as_folder)
    for file, reader in files.items():
        if reader and file.location in data:
            report(f"reading: {file.path} as {reader.folder}")
    with tempfile.TemporaryDirectory() as scratch, connect(Path(scratch, "check.duckdb")) as connection:
        land(connection, files, domains.readers())
        outcome = Outcome.of_landing(connection)
        outcome.checks += run_contracts(connection, "input")
    for line in outcome.lines():
        report(line)
    if junit:
        for note in write_junit(outcome, junit):
            report(note)
    if outcome.rejects or outcome.failed_checks:
        raise DataError("The data does not pass. Fix what is listed above.")


def load(data: Sequence[Path], out: Path, settings: Settings, report: Report) -> None:
    """Lands the raw tables for dbt. With rejects, the earlier raw tables stay as they were."""
    clear_private_texts(report)
    check_ray_address(settings.ray)
    refuse_among_input(out, data)
    files = _assign(data)
    with _taken(out) as folder, open_work(folder) as work:
        outcome = _land(work, files, settings)
        with _reported(outcome, folder, report):
            _gate(outcome, settings, folder, "loaded")
            work.commit()


def build(
    data: Sequence[Path], out: Path, settings: Settings, report: Report, full_refresh: bool = False
) -> bool:
    """Load, input contracts, dbt, output contracts, publish. False if the release was up to date already."""
    clear_private_texts(report)
    check_ray_address(settings.ray)
    refuse_among_input(out, data)
    is_of_examples = examples.are_examples(data)
    if is_of_examples:
        report(f"Building the fictional examples in {data[0]}. For your own data, name its folder.")
    if not full_refresh and OutputFolder(out).current.exists():
        with _taken(out, is_of_examples) as folder:
            if is_up_to_date(folder.current.resolve(), data, settings):
                with open_release(out) as release, _reported(Outcome.of_release(release), folder, report):
                    return False
    files = _assign(data)
    with (
        _taken(out, is_of_examples) as folder,
        open_work(folder, full_refresh) as work,
        DbtProcess(folder) as dbt,
    ):
        outcome = _land(work, files, settings)
        with _reported(outcome, folder, report):
            with outcome.timing("input contracts"):
                outcome.checks += run_contracts(work, "input")
            _gate(outcome, settings, folder, "published")
            work.commit()
            notes = _derive_and_publish(work, dbt, outcome, settings, folder, is_of_examples)
    for note in notes:
        report(note)
    return True


@contextmanager
def _taken(out: Path, is_for_examples: bool = False) -> Iterator[OutputFolder]:
    """The locked folder, once it is known that the run would destroy nothing in it."""
    with locked(out) as folder:
        if is_for_examples:
            examples.refuse_replacing_other_data(folder)
        check_links(folder)
        check_last_run(folder)
        yield folder


def _derive_and_publish(
    landed: duckdb.DuckDBPyConnection,
    dbt: DbtProcess,
    outcome: Outcome,
    settings: Settings,
    folder: OutputFolder,
    is_of_examples: bool,
) -> list[str]:
    with outcome.timing("dbt"):
        state = landed_state(landed, domains.readers())
        changed = changed_since_built(landed, state, settings.located_model)
        landed.close()  # dbt needs the lock
        outcome.checks += dbt.build(changed)
    _gate(outcome, settings, folder, "published")
    with connect(folder.work_database) as work:
        revision = model_revision(work)
        record_built(work, state, revision)
        with outcome.timing("output contracts"):
            outcome.checks += [*run_contracts(work, "output"), *non_finite_columns(work)]
        _gate(outcome, settings, folder, "published")

        def seal(release: Path) -> None:
            write_stamp(release, work, settings, revision)
            if is_of_examples:
                (release / examples.MARKER).touch()

        with outcome.timing("publishing"):
            return publish(work, folder, [*marts(folder), *write_provenance(work, outcome.checks)], seal)


def _assign(data: Sequence[Path]) -> "Files":
    from monosashi.ingest.assignment import assign_readers

    return assign_readers(data, domains.readers())


def _land(work: duckdb.DuckDBPyConnection, files: "Files", settings: Settings) -> Outcome:
    """Begins a transaction. The settings are landed too, so that plain dbt embeds with the same model."""
    from monosashi.ingest.landing import land
    from monosashi.ingest.raw_tables import RawTable

    started = time.perf_counter()
    work.begin()
    land(work, files, domains.readers())
    chosen = {"model": settings.located_model, "encoder": settings.encoder.value, "ray": settings.ray}
    rows = [{"name": name, "value": value} for name, value in chosen.items()]
    RawTable(work, "settings", "name varchar, value varchar").replace(rows)
    outcome = Outcome.of_landing(work)
    outcome.timings.append(Timing.since("reading", started))
    return outcome


def _gate(outcome: Outcome, settings: Settings, folder: OutputFolder, verb: str) -> None:
    stopped = f"Nothing was {verb}; the details are in {folder.last_run}."
    if outcome.rejects and not settings.allow_rejects:
        raise DataError(f"{stopped} Fix the rejected records, or pass --allow-rejects to go on without them.")
    if outcome.failed_checks:
        raise DataError(f"{stopped} Fix what the failed checks name.")
    if outcome.rejects and not any(file.records_accepted for file in outcome.files):
        raise DataError(f"{stopped} Every record was rejected.")


@contextmanager
def _reported(outcome: Outcome, folder: OutputFolder, report: Report) -> Iterator[None]:
    """Tells what was found, however the steps inside end."""
    try:
        yield
    finally:
        for line in outcome.lines():
            report(line)
        for note in write_last_run(outcome, folder):
            report(note)
