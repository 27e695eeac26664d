"""What a run found, and how it is reported: as text, as files in last_run/, and as JUnit."""

import io
import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass, field, fields
from pathlib import Path, PurePosixPath
from typing import Any

import duckdb
from junitparser import Failure, JUnitXml, Skipped, TestCase, TestSuite

from monosashi.build.checks.expectations import Check, Findings
from monosashi.core.output import printable, write_csv
from monosashi.ingest.reader import BYSTANDER
from monosashi.release.tables import open_release

VALIDATIONS_NAME = "validations.json"
_KEPT_VALIDATIONS = f".{VALIDATIONS_NAME}"
_NAMES_SHOWN = 3


@dataclass(frozen=True)
class FileResult:
    path: str
    skip_reason: str | None
    records_read: int
    records_accepted: int
    records_duplicate: int
    records_rejected: int
    unread: str | None


@dataclass(frozen=True)
class Rejected:
    path: str
    place: str
    unit: str | None
    field: str | None
    value: str | None
    cause: str
    is_at_fault: bool

    def __str__(self) -> str:
        unit = f" ({self.unit})" if self.unit and self.unit not in self.cause else ""
        return f"{self.path}, {self.place}{unit}: {self.cause}"


@dataclass(frozen=True)
class Timing:
    step: str
    seconds: float

    @classmethod
    def since(cls, step: str, started: float) -> "Timing":
        return cls(step, round(time.perf_counter() - started, 2))


@dataclass
class Outcome(Findings):
    files: list[FileResult] = field(default_factory=list)
    rejects: list[Rejected] = field(default_factory=list)
    timings: list[Timing] = field(default_factory=list)

    @classmethod
    def of_landing(cls, connection: duckdb.DuckDBPyConnection) -> "Outcome":
        return cls(
            files=_read(connection, FileResult, "raw.files order by path"),
            rejects=_read(connection, Rejected, "raw.rejects order by record_id"),
            checks=list(_folders_without_records(connection)),
        )

    @classmethod
    def of_release(cls, folder: Path) -> "Outcome":
        """What the run found that published the release in `folder`."""
        try:
            validations = json.loads((folder / _KEPT_VALIDATIONS).read_bytes())
        except (OSError, ValueError):  # it costs only the pages of the Data Docs
            validations = []
        with open_release(folder) as release:
            return cls(
                files=_read(release, FileResult, "quality.files"),
                rejects=_read(release, Rejected, "quality.rejects"),
                checks=_read(release, Check, "quality.checks"),
                validations=validations,
            )

    def keep_in(self, release: Path) -> None:
        """Stores in a release what `of_release` cannot read from its tables."""
        (release / _KEPT_VALIDATIONS).write_text(json.dumps(self.validations), encoding="utf-8")

    @contextmanager
    def timing(self, step: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.timings.append(Timing.since(step, started))

    @property
    def failed_checks(self) -> list[Check]:
        return [check for check in self.checks if check.status == "failed"]

    def lines(self) -> Iterator[str]:
        """The lines to print: skipped files by folder, unread parts, rejects, failed checks and totals."""
        skipped: dict[tuple[PurePosixPath, str], list[str]] = {}
        for file in self.files:
            if file.skip_reason and file.skip_reason != BYSTANDER:
                path = PurePosixPath(file.path)
                skipped.setdefault((path.parent, file.skip_reason), []).append(path.name)
        for (folder, reason), names in skipped.items():
            more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
            yield f"skipped: {folder}/: {', '.join(names[:_NAMES_SHOWN])}{more}: {reason}"
        for file in self.files:
            if file.unread and file.records_accepted:
                yield f"not read: {file.path}: {file.unread}"
        yield from (f"rejected: {reject}" for reject in self.rejects if reject.is_at_fault)
        for check in self.checks:
            if check.status in ("failed", "warned"):
                yield f"{check.status}: {check.suite}: {check.title}: {check.detail}"
        yield from (f"note: {note}" for note in self.notes)
        read = [file for file in self.files if not file.skip_reason]
        yield (
            f"{len(read):,} files, {sum(file.records_read for file in read):,} records: "
            f"{sum(file.records_accepted for file in read):,} accepted, "
            f"{sum(file.records_duplicate for file in read):,} duplicate, {len(self.rejects):,} rejected."
        )
        if statuses := Counter(check.status for check in self.checks):
            yield f"Checks: {', '.join(f'{count} {status}' for status, count in sorted(statuses.items()))}."

    def last_run_files(self) -> dict[str, bytes]:
        """The files of last_run/, by name."""
        tables: dict[str, tuple[type, list[Any]]] = {
            "files": (FileResult, self.files),
            "rejects": (Rejected, self.rejects),
            "checks": (Check, self.checks),
            "timings": (Timing, self.timings),
        }
        for_data_docs = {"summary": list(self.lines()), "validations": self.validations}
        return {
            **{f"{name}.csv": _csv(kind, rows) for name, (kind, rows) in tables.items()},
            VALIDATIONS_NAME: json.dumps(for_data_docs).encode(),
        }

    def junit(self) -> bytes:
        """JUnit XML, with one test case per file and per expectation."""
        causes: dict[str, list[str]] = {}
        for reject in self.rejects:
            if reject.is_at_fault or reject.path not in causes:
                causes.setdefault(reject.path, []).append(str(reject))
        files, contracts = TestSuite("files"), TestSuite("contracts")
        files.add_testcases(
            [
                _case(
                    "files",
                    file.path,
                    failure="\n".join(causes.get(file.path, ())),
                    skip=file.skip_reason,
                    note=file.unread and f"not read: {file.unread}",
                )
                for file in self.files
            ]
        )
        contracts.add_testcases(
            [
                _case(
                    check.suite,
                    check.title,
                    failure=check.detail if check.status == "failed" else None,
                    skip=check.detail if check.status == "skipped" else None,
                    note=check.detail if check.status == "warned" else None,
                )
                for check in self.checks
            ]
        )
        document = JUnitXml("monosashi check")
        document.add_testsuite(files)
        document.add_testsuite(contracts)
        document.write(stream := io.BytesIO(), pretty=True)
        return stream.getvalue()


def _csv(kind: type, rows: list[Any]) -> bytes:
    write_csv(stream := io.StringIO(), [column.name for column in fields(kind)], map(astuple, rows))
    return stream.getvalue().encode("utf-8-sig")  # the byte-order mark makes Excel read the file as UTF-8


def _folders_without_records(connection: duckdb.DuckDBPyConnection) -> Iterator[Check]:
    """A failed check for each data folder in which no record was read.

    A folder that holds only parameters passes if another folder holds data.
    """
    folders = connection.execute("""
        select data_folder from raw.files
        group by data_folder
        having data_folder is not null and (
            sum(records_read) = 0
            or not exists (from raw.files where records_read > 0 and reader != 'parameters')
        )
        order by data_folder
    """).fetchall()
    for (folder,) in folders:
        detail = "no input record was read in it; its files are empty, templates or skipped"
        yield Check("input", "data folder", "holds_input", folder, "failed", detail=detail)


def _read(connection: duckdb.DuckDBPyConnection, kind: type, table: str) -> list[Any]:
    columns = ", ".join(column.name for column in fields(kind))
    return [kind(*row) for row in connection.execute(f"select {columns} from {table}").fetchall()]


def _case(group: str, name: str, failure: str | None, skip: str | None, note: str | None = None) -> TestCase:
    case = TestCase(printable(name), group)
    if failure:
        case.result = [Failure(printable(failure))]
    elif skip:
        case.result = [Skipped(printable(skip))]
    elif note:
        case.system_out = printable(note)
    return case
