"""The dbt project that a build runs: ours, or a team's that has ours as a dbt package."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from monosashi.core.fingerprints import parts_fingerprint
from monosashi.core.paths import PROJECT, OutputFolder
from monosashi.errors import UsageError

PACKAGE_LINK = ".monosashi-package"
"""In a team's project, the link to ours that its packages.yml names. The target differs between machines."""
_REMEMBERED = "project"
_FILES = ("dbt_project.yml", "packages.yml", "package-lock.yml", "expectations")
_FOLDERS = ("model", "seed", "test", "macro", "snapshot")


@dataclass(frozen=True)
class Project:
    root: Path

    @property
    def is_teams(self) -> bool:
        return self.root != PROJECT

    @property
    def own_expectations(self) -> list[Path]:
        """The team's folder of suites, which are run after ours."""
        return [self.root / "expectations"] if self.is_teams else []

    @cached_property
    def fingerprint(self) -> str | None:
        """The fingerprint of the team's own files when it was first asked for, or None without a team."""
        if not self.is_teams:
            return None
        try:
            settings = dict(yaml.safe_load((self.root / "dbt_project.yml").read_bytes()))
        except (OSError, yaml.YAMLError, TypeError, ValueError) as error:
            raise UsageError(f"{self.root / 'dbt_project.yml'} cannot be read: {error}") from error
        folders = [path for kind in _FOLDERS for path in settings.get(f"{kind}-paths", [f"{kind}s"])]
        return parts_fingerprint(self.root, [*_FILES, *folders])


OURS = Project(PROJECT)


def find_project(named: Path | None, out: OutputFolder) -> Project:
    """The named project, or else the current directory's, or else the one that `out` was last built with.

    So a build from another directory does not drop a team's tables from the release.
    """
    if named is None and lists_ours(Path.cwd()):
        named = Path.cwd()
    if named is None and (remembered := out.work / _REMEMBERED).is_file():
        named = Path(os.fsdecode(remembered.read_bytes()))
        if not named.is_dir():
            raise UsageError(
                f"{out.root} was built with the dbt project {named}, which is gone. Name its new place with "
                f"--project, or delete {remembered} to go on without its tables."
            )
    return project_at(named) if named else OURS


def project_to_check(named: Path | None) -> Project:
    """The named project, or else the current directory's. It need not be linked, since no dbt is run."""
    if named is None:
        return Project(Path.cwd().resolve()) if lists_ours(Path.cwd()) else OURS
    if not (named / "dbt_project.yml").is_file():
        raise UsageError(f"--project {named} holds no dbt_project.yml.")
    return Project(named.resolve())


def project_at(root: Path) -> Project:
    """Raises unless `root` is our project, or a team's that is linked to this installation."""
    project = Project(root.resolve())
    if project.is_teams and (root / "dbt_packages" / "monosashi").resolve() != PROJECT:
        raise UsageError(
            f"The dbt project {root} is not linked to this installation of Monosashi. If it is a team's "
            f"project, run `monosashi project {root}`."
        )
    return project


def remember_project(project: Project, out: OutputFolder) -> None:
    if project.is_teams:
        (out.work / _REMEMBERED).write_bytes(os.fsencode(project.root))
    else:
        (out.work / _REMEMBERED).unlink(missing_ok=True)


def lists_ours(folder: Path) -> bool:
    packages = folder / "packages.yml"
    return packages.is_file() and PACKAGE_LINK.encode() in packages.read_bytes()
