"""The suites of expectations/: one file for each table. docs/guides/checks.md gives the format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import Field, field_validator

from monosashi import domains
from monosashi.build.checks.declared import Declared, SuiteError, read_declared
from monosashi.core.paths import EXPECTATIONS

Stage = Literal["input", "output"]
RELEASE_STAGE = "release"
"""The stage of the checks against the release before, which have no suites in files."""
BETWEEN_RELEASES = "between_releases.yml"
# Great Expectations takes these among the arguments too, where they would be overruled or ignored.
_NO_ARGUMENTS = {
    "batch_id",
    "catch_exceptions",
    "description",
    "id",
    "meta",
    "notes",
    "result_format",
    "severity",
}


class Expectation(Declared):
    type: str
    kwargs: dict[str, Any] = Field(default_factory=dict)
    description: str | None = None
    severity: Literal["critical", "warning", "info"] = "critical"

    @field_validator("kwargs")
    @classmethod
    def _as_arguments(cls, given: dict[str, Any]) -> dict[str, Any]:
        if misplaced := sorted(given.keys() & _NO_ARGUMENTS):
            raise ValueError(f"{misplaced[0]} does not belong among the kwargs")
        return {name: _comparable(value) for name, value in given.items()}

    @property
    def columns(self) -> list[str]:
        single = [self.kwargs[name] for name in ("column", "column_A", "column_B") if name in self.kwargs]
        return [*map(str, single), *self.kwargs.get("column_list", ())]


def _comparable(value: Any) -> Any:
    """A date as the data frame has it: a timestamp, but text where it is looked up in a set."""
    if isinstance(value, list):
        return [each.isoformat() if type(each) is date else each for each in value]
    return datetime.combine(value, time()) if type(value) is date else value


class _File(Declared):
    needs: list[str] = Field(default_factory=list)
    identify_by: list[str] = Field(default_factory=list)
    affects: str | None = None
    expectations: list[Expectation] = Field(min_length=1)


@dataclass(frozen=True)
class Suite:
    """One file of expectations/<stage>/, named after the table it guards."""

    name: str
    """Its name in Great Expectations, which tells it from another folder's suite for the same table."""
    file: Path
    table: str
    stage: str
    expectations: Sequence[Expectation]
    needs: Sequence[str] = ()
    """Input folders. With no accepted record in any of them, the suite is skipped."""
    identify_by: Sequence[str] = ()
    """The columns that name a failing row."""
    affects: str | None = None


def suites(stage: Stage, folders: Sequence[Path] = ()) -> list[Suite]:
    """Our suites, and then those of further expectations/ folders, which need not exist."""
    owners = {"": EXPECTATIONS} | {f"own{n + 1 if n else ''}-": each for n, each in enumerate(folders)}
    return [
        _suite(f"{owner}{stage}.{file.stem}", file, stage)
        for owner, folder in owners.items()
        for file in _files(folder, stage)
    ]


def _files(folder: Path, stage: Stage) -> list[Path]:
    for path in _contents(folder):
        if not (path.name in get_args(Stage) if path.is_dir() else path.name == BETWEEN_RELEASES):
            raise SuiteError(path, f"not read; {folder.name}/ holds input/, output/ and {BETWEEN_RELEASES}.")
    files = _contents(folder / stage)
    for file in files:
        if file.is_dir() or not re.fullmatch(r"\w+\.\w+\.yml", file.name):
            raise SuiteError(file, "not read; a suite is a file named <schema>.<table>.yml.")
    return files


def _contents(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in paths if not path.name.lower().startswith((".", "readme", "thumbs.db"))]


def _suite(name: str, file: Path, stage: Stage) -> Suite:
    if stage == "input" and not file.name.startswith("raw."):
        raise SuiteError(file, "input suites check the tables of the schema raw; move it to output/.")
    declared = read_declared(file, _File)
    known = [reader.folder for reader in domains.readers()]
    for folder in declared.needs:
        if folder not in known:
            raise SuiteError(file, f"needs: there is no input folder {folder}. They are {', '.join(known)}.")
    return Suite(name, file, file.stem, stage, **dict(declared))
