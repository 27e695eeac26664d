"""The steps of `check`, `load` and `build`, in order. Each stops at the first gate that fails.

The readers are imported late: that takes a second, which a build with nothing to do should not spend.
"""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from monosashi import domains
from monosashi.build import examples
from monosashi.build.changes import changed_since_built, landed_state, record_built
from monosashi.build.checks.expectations import run_expectations
from monosashi.build.checks.finite import non_finite_columns
from monosashi.build.dbt.process import DbtProcess, marts
from monosashi.build.outcome import Outcome, Timing
from monosashi.build.provenance import model_revision, write_provenance
from monosashi.build.publish import check_links, publish
from monosashi.build.run_files import check_junit, check_last_run, write_junit, write_last_run
from monosashi.build.up_to_date import is_up_to_date, write_fingerprints
from monosashi.build.workspace import connect, locked, open_work, refuse_among_input
from monosashi.core.paths import OutputFolder
from monosashi.core.settings import Settings
from monosashi.errors import DataError
from monosashi.text.ray.address import check_ray_address
from monosashi.text.vectors.vector_table import clear_private_texts

if TYPE_CHECKING:
    from monosashi.ingest.assignment import Files

Say = Callable[[str], None]


def check(data: Sequence[Path], say: Say, junit: Path | None = None, as_folder: str | None = None) -> None:
    """Reads and checks the input in a database that is thrown away. `data` may hold single files."""
    from monosashi.ingest.assignment import assign_readers_with_files
    from monosashi.ingest.landing import land

    if junit:
        check_junit(junit)
    files = assign_readers_with_files(data, domains.readers(), as_folder)
    for file, reader in files.items():
        if reader and file.location in data:
            say(f"reading: {file.path} as {reader.folder}")
    with tempfile.TemporaryDirectory() as scratch, connect(Path(scratch, "check.duckdb")) as connection:
        land(connection, files, domains.readers())
        outcome = Outcome.of_landing(connection)
        outcome.add(run_expectations(connection, "input"))
    for line in outcome.lines():
        say(line)
    if junit:
        for note in write_junit(outcome, junit):
            say(note)
    if outcome.rejects or outcome.failed_checks:
        raise DataError("The data does not pass. Fix what is listed above.")
    if all(file.skip_reason for file in outcome.files):
        raise DataError("There is nothing to read: every file was skipped.")


def load(data: Sequence[Path], out: Path, settings: Settings, say: Say) -> None:
    """Lands the raw tables for dbt. With rejects, the earlier raw tables stay as they were."""
    clear_private_texts(say)
    check_ray_address(settings.ray)
    refuse_among_input(out, data)
    files = _assign(data)
    with _taken(out) as folder, open_work(folder) as work:
        outcome = _land(work, files, settings)
        with _told(outcome, folder, say):
            _gate(outcome, settings, folder, "loaded")
            work.commit()


def build(data: Sequence[Path], out: Path, settings: Settings, say: Say, full_refresh: bool = False) -> bool:
    """Loads, checks, runs dbt, checks again and publishes. Returns False if there was nothing to do."""
    clear_private_texts(say)
    check_ray_address(settings.ray)
    refuse_among_input(out, data)
    is_of_examples = examples.are_examples(data)
    if is_of_examples:
        say(f"Building the fictional examples in {data[0]}. For your own data, name its folder.")
    if not full_refresh and OutputFolder(out).current.exists():
        with _taken(out, is_of_examples) as folder:
            if is_up_to_date(folder.current.resolve(), data, settings):
                with _told(Outcome.of_release(folder.current), folder, say):
                    return False
    files = _assign(data)
    is_first = full_refresh or not OutputFolder(out).work_database.exists()
    will_embed = is_first and any(reader and reader.is_embedded for reader in files.values())
    with (
        _taken(out, is_of_examples) as folder,
        open_work(folder, full_refresh) as work,
        DbtProcess(folder, will_embed) as dbt,
    ):
        outcome = _land(work, files, settings)
        with _told(outcome, folder, say):
            with outcome.timing("input contracts"):
                outcome.add(run_expectations(work, "input"))
            _gate(outcome, settings, folder, "published")
            work.commit()
            notes = _derive_and_publish(work, dbt, outcome, settings, folder, is_of_examples)
    for note in notes:
        say(note)
    return True


@contextmanager
def _taken(out: Path, is_for_examples: bool = False) -> Iterator[OutputFolder]:
    """Locks the output folder, and raises if the run would destroy anything of the user's in it."""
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
            outcome.add(run_expectations(work, "output"))
            outcome.checks += non_finite_columns(work)
        _gate(outcome, settings, folder, "published")

        def seal(release: Path) -> None:
            write_fingerprints(release, work, settings, revision)
            if is_of_examples:
                (release / examples.MARKER).touch()

        with outcome.timing("publishing"):
            return publish(work, folder, [*marts(folder), *write_provenance(work, outcome.checks)], seal)


def _assign(data: Sequence[Path]) -> "Files":
    from monosashi.ingest.assignment import assign_readers

    return assign_readers(data, domains.readers())


def _land(work: duckdb.DuckDBPyConnection, files: "Files", settings: Settings) -> Outcome:
    """Reads the files into raw tables, in a transaction that the caller commits.

    The settings are stored too, so that plain dbt embeds with the same model.
    """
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
def _told(outcome: Outcome, folder: OutputFolder, say: Say) -> Iterator[None]:
    """Prints the outcome and writes it to last_run/ when the block ends, even with an error."""
    try:
        yield
    finally:
        for line in outcome.lines():
            say(line)
        for note in write_last_run(outcome, folder):
            say(note)
