"""Where a run's findings are written: the tables of last_run/, and the JUnit file."""

import re
from collections.abc import Iterator
from pathlib import Path

from monosashi.build.outcome import Outcome
from monosashi.core.ownership import BLANK_SEAL, Record, Seal, Writer, has_seal
from monosashi.core.paths import OutputFolder

_JUNIT = Seal("junit")
_JUNIT_FORM = re.compile(rb'<\?xml [^>]*>\s*<testsuites name="monosashi check".*</testsuites>\s*', re.DOTALL)


def check_last_run(out: OutputFolder) -> None:
    """Raises if a table of the last run was edited. Other files in the folder are left alone."""
    writer = _last_run_writer(out)
    for path in _tables(Outcome(), out):
        writer.check(path)


def write_last_run(outcome: Outcome, out: OutputFolder) -> Iterator[str]:
    writer = _last_run_writer(out)
    writer.write(_tables(outcome, out))
    return writer.notes()


def check_junit(path: Path) -> None:
    _junit_writer(path).check(path)


def write_junit(outcome: Outcome, path: Path) -> Iterator[str]:
    content = outcome.junit() + f"<!-- {BLANK_SEAL} -->\n".encode()
    writer = _junit_writer(path)
    writer.write({path: _JUNIT.filled(content)})
    return writer.notes()


def _last_run_writer(out: OutputFolder) -> Writer:
    record = Record.inside(out.last_run)
    is_unrecorded = not record.file.exists()
    return Writer(out.root, record, is_from_earlier_version=lambda _: is_unrecorded)


def _tables(outcome: Outcome, out: OutputFolder) -> dict[Path, bytes]:
    return {out.last_run / name: content for name, content in outcome.last_run_files().items()}


def _junit_writer(path: Path) -> Writer:
    return Writer(path.parent, is_unchanged=_JUNIT.is_unbroken, is_from_earlier_version=_is_unsealed_junit)


def _is_unsealed_junit(path: Path) -> bool:
    content = path.read_bytes()
    return not has_seal(content) and bool(_JUNIT_FORM.fullmatch(content))
