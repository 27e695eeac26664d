"""The steps of `check`, `load` and `build`, in order. Each stops at the first gate that fails."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb
from filelock import FileLock, Timeout

from monosashi import domains
from monosashi.contracts import run_contracts
from monosashi.dbt_run import dbt_build, marts
from monosashi.errors import DataError, MonosashiError
from monosashi.ingest.files import InputFile
from monosashi.ingest.landing import assign_readers, assign_readers_with_files, land
from monosashi.ingest.raw_tables import RawTable
from monosashi.ingest.reader import Reader
from monosashi.outcome import Outcome
from monosashi.paths import OutputFolder
from monosashi.provenance import write_provenance
from monosashi.release import publish
from monosashi.settings import Settings

Report = Callable[[str], None]
Files = Mapping[InputFile, Reader | None]


def check(
    data: Sequence[Path], report: Report, junit: Path | None = None, as_folder: str | None = None
) -> None:
    """Readers and input contracts, in a database that is thrown away. `data` may hold single files."""
    files = assign_readers_with_files(data, domains.readers(), as_folder)
    for file, reader in files.items():
        if reader and file.location in data:
            report(f"reading: {file.path} as {reader.folder}")
    with tempfile.TemporaryDirectory() as scratch, _connect(Path(scratch, "check.duckdb")) as connection:
        land(connection, files, domains.readers())
        outcome = Outcome.of_landing(connection)
        outcome.checks += run_contracts(connection, "input")
    for line in outcome.lines():
        report(line)
    if junit:
        outcome.write_junit(junit)
    if outcome.rejects or outcome.failed_checks:
        raise DataError("The data does not pass. Fix what is listed above.")


def load(data: Sequence[Path], out: Path, settings: Settings, report: Report) -> None:
    """Lands the raw tables for dbt. With rejects, the earlier raw tables stay as they were."""
    files = assign_readers(data, domains.readers())
    with _locked(out) as folder, _connect(folder.work_database) as work:
        work.begin()
        outcome = _land(work, files, settings)
        with _reported(outcome, folder, report):
            _gate(outcome, settings, folder, "loaded")
            work.commit()


def build(
    data: Sequence[Path], out: Path, settings: Settings, report: Report, full_refresh: bool = False
) -> None:
    """Load, input contracts, dbt, output contracts, publish."""
    files = assign_readers(data, domains.readers())
    with _locked(out) as folder:
        if full_refresh:
            shutil.rmtree(folder.work)
            folder.work.mkdir()
        with _connect(folder.work_database) as work:
            work.begin()
            outcome = _land(work, files, settings)
            with _reported(outcome, folder, report):
                outcome.checks += run_contracts(work, "input")
                _gate(outcome, settings, folder, "published")
                work.commit()
                work.close()  # dbt needs the lock
                _derive_and_publish(outcome, settings, folder)


def _derive_and_publish(outcome: Outcome, settings: Settings, folder: OutputFolder) -> None:
    outcome.checks += dbt_build(folder)
    _gate(outcome, settings, folder, "published")
    with _connect(folder.work_database) as work:
        outcome.checks += run_contracts(work, "output")
        _gate(outcome, settings, folder, "published")
        publish(work, folder, [*marts(folder), *write_provenance(work, outcome.checks)])


def _land(work: duckdb.DuckDBPyConnection, files: Files, settings: Settings) -> Outcome:
    """The settings are landed too, so that plain `dbt build` embeds with the same model."""
    land(work, files, domains.readers())
    model = str(Path(settings.model).resolve()) if Path(settings.model).is_dir() else settings.model
    rows = [{"name": "model", "value": model}, {"name": "encoder", "value": settings.encoder.value}]
    RawTable(work, "settings", "name varchar, value varchar").extend(rows).flush()
    return Outcome.of_landing(work)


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
        outcome.write_tables(folder.last_run)


@contextmanager
def _locked(out: Path) -> Iterator[OutputFolder]:
    folder = OutputFolder(out)
    folder.claim()
    lock = FileLock(out / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise MonosashiError(
            f"Another build is writing to {out}. Wait for it, or use another --out."
        ) from None
    try:
        folder.work.mkdir(exist_ok=True)
        yield folder
    finally:
        lock.release()


def _connect(database: Path) -> duckdb.DuckDBPyConnection:
    """The memory limit is that of profiles.yml: left alone, DuckDB takes most of the machine's."""
    limit = os.environ.get("MONOSASHI_DUCKDB_MEMORY", "1500MB")
    return duckdb.connect(
        database.resolve(), config={"autoinstall_known_extensions": False, "memory_limit": limit}
    )
