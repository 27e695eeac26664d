"""One run of `fetch`: its lock, what it saved and missed, and what lets the next run resume it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from tqdm import tqdm

from monosashi.core.ownership import NotOursError, Record, Writer, files_in, refuse_inside_release
from monosashi.domains.parliament.fetch.client import FetchError
from monosashi.errors import MonosashiError, UsageError

CORRECTION_PERIOD = timedelta(days=180)
"""Records appear weeks late and are corrected afterwards."""
_RESUMABLE_SECONDS = 24 * 60 * 60
_FAILURES_IN_A_ROW = 3
_KINDS = ("minutes", "written_questions", "bills")
_INHERITED = "inherited"
_AGAIN = "Run the same command again to fetch the rest."


@dataclass
class Run:
    folder: Path
    warn: Callable[[str], None]
    refresh: bool
    _writer: Writer
    _resumed: set[str]
    """Files that an interrupted run saved. They are not fetched again, however recent their records."""
    counts: dict[str, int] = field(default_factory=lambda: {"new": 0, "fetched again": 0, "kept": 0})
    failures: list[str] = field(default_factory=list)
    refused_count: int = 0
    _failures_in_a_row: int = 0

    def wants(self, name: str, dated: Callable[[Path], date | None]) -> bool:
        """Whether to fetch a file: it is missing, or was saved while its record could still change.

        `dated` gives the day of a saved file's record, or None if it may change at any time.
        """
        path = self.folder / name
        if not path.is_file():
            return True
        if name not in self._resumed:
            day = None if self.refresh else dated(path)
            if day is None or date.fromtimestamp(path.stat().st_mtime) - day <= CORRECTION_PERIOD:
                return True
        self.counts["kept"] += 1
        return False

    def save(self, name: str, content: bytes) -> None:
        """A file that the user saved or corrected is named and stays, and the run goes on with the rest."""
        path = self.folder / name
        count = "fetched again" if path.exists() else "new"
        try:
            self._writer.write({path: content})
        except NotOursError:
            self.refused_count += 1
            self.warn(f"not replaced: {path}: fetch did not write it, or it was changed since")
            return
        self.counts[count] += 1
        with _journal(self.folder).open("a", encoding="utf-8") as journal:
            journal.write(f"{name}\n")

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """One failure is noted and passed over. Several in a row mean that the site is down."""
        try:
            yield
        except FetchError as error:
            self.fail(str(error))
            self._failures_in_a_row = self._failures_in_a_row + 1 if error.may_pass else 0
            if self._failures_in_a_row >= _FAILURES_IN_A_ROW:
                raise MonosashiError(
                    f"Stopped after {_FAILURES_IN_A_ROW} failures in a row. {_AGAIN}"
                ) from error
        else:
            self._failures_in_a_row = 0

    def fail(self, cause: str) -> None:
        self.failures.append(cause)
        self.warn(f"not fetched: {cause}")


@contextmanager
def started(
    data: Path, kind: str, refresh: bool, say: Callable[[str], None], warn: Callable[[str], None]
) -> Iterator[Run]:
    """A run that fills `data/parliament/<kind>`. It reports its counts however it ends."""
    folder = data / "parliament" / kind
    refuse_inside_release(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise UsageError(
            f"{folder} cannot be a folder, as a file is in the way. Give a data folder."
        ) from None
    lock_file = folder.parent / ".fetch.lock"
    was_fetched_into = lock_file.exists()
    try:
        lock = FileLock(lock_file).acquire(blocking=False)
    except Timeout:
        raise MonosashiError(f"Another fetch is writing to {data}. Wait for it.") from None
    with lock:
        writer = _writer(folder.parent, was_fetched_into)
        run = Run(folder, warn, refresh, writer, _saved_before_interruption(folder))
        try:
            yield run
        finally:
            for note in writer.notes():
                say(note)
            say(f"{folder}: {', '.join(f'{count} {what}' for what, count in run.counts.items())}.")
        _journal(folder).unlink(missing_ok=True)
    if run.failures:
        raise MonosashiError(f"{len(run.failures)} not fetched, as listed above. {_AGAIN}")
    if run.refused_count:
        raise UsageError(
            f"{run.refused_count} not replaced, as listed above. Move or delete a file to fetch it afresh."
        )


def _writer(parliament: Path, was_fetched_into: bool) -> Writer:
    """An earlier version kept no record, so the first run after it notes the files that it finds."""
    record = Record.inside(parliament)
    if not record.file.exists():
        found = (path for kind in _KINDS if was_fetched_into for path in files_in(parliament / kind))
        record.add(filter(Path.is_file, found), _INHERITED)
    return Writer(parliament, record, is_from_earlier_version=lambda path: record.holds(path, _INHERITED))


def progress(description: str, total: int | None, unit: str) -> "tqdm[Any]":
    return tqdm(desc=description, total=total, unit=unit, disable=None, leave=False)


def _journal(folder: Path) -> Path:
    return folder / ".unfinished"


def _saved_before_interruption(folder: Path) -> set[str]:
    journal = _journal(folder)
    if journal.exists() and time.time() - journal.stat().st_mtime < _RESUMABLE_SECONDS:
        return set(journal.read_text(encoding="utf-8", errors="replace").splitlines())
    journal.unlink(missing_ok=True)
    return set()
