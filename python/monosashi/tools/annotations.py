"""What `check` found, as GitHub's workflow commands, which put each finding on its line in a pull request."""

import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from monosashi.build.checks.expectations import Check
from monosashi.build.outcome import Outcome
from monosashi.ingest.files import InputFile, printable_path
from monosashi.ingest.lines import Lines

_LEVELS = {"failed": "error", "warned": "warning"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


@contextmanager
def annotating(say: Callable[[str], None]) -> Iterator[list[str]]:
    """Prints the commands that the block adds to the list, once it has ended.

    GitHub is told to obey nothing until then, since the block prints users' text, which could hold a command.
    """
    token = secrets.token_hex(16)
    commands: list[str] = []
    say(f"::stop-commands::{token}")
    try:
        yield commands
    finally:
        for line in (f"::{token}::", *commands):
            say(line)


def annotations(outcome: Outcome, files: Iterable[InputFile]) -> Iterator[str]:
    by_path = {file.path: file for file in files}
    lines = lru_cache(maxsize=1)(Lines)  # a file's findings follow each other
    root = _repository()

    def at(path: str, place: str, field: str | None) -> dict[str, object]:
        file = by_path[path]
        name = Path(os.path.relpath(file.location.resolve(), root)).as_posix()
        return {"file": printable_path(name), "line": lines(file).of(place, field)}

    said = set()  # a meeting's wrong date rejects each of its speeches, and is one fault
    for reject in (each for each in outcome.rejects if each.is_at_fault):
        where = at(reject.path, reject.place, reject.field)
        if (fault := (reject.path, where["line"] or reject.place, reject.cause)) not in said:
            said.add(fault)
            yield _command("error", str(reject), **where, title="Rejected record")
    for row in outcome.failing_records:
        where = at(row.path, row.place, row.field)
        message = f"{row.path}, {row.place}: {row.detail}"
        yield _command(_LEVELS[row.check.status], message, **where, title=_title(row.check))
    placed = {row.check for row in outcome.failing_records}
    for check in outcome.checks:
        if check.status in _LEVELS and check not in placed:
            yield _command(_LEVELS[check.status], check.detail or "", title=_title(check))


def _repository() -> Path:
    """The top of the repository that the working directory is in; outside one, the working directory."""
    here = Path.cwd().resolve()
    return next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)


def _title(check: Check) -> str:
    return f"{check.suite}: {check.title}"


def _command(level: str, message: str, **properties: object) -> str:
    given = (f"{name}={str(value).translate(_IN_PROPERTY)}" for name, value in properties.items() if value)
    return f"::{level} {','.join(given)}::{message.translate(_IN_MESSAGE)}"
