"""`monosashi project`: a team's own dbt project, which has ours as a dbt package."""

from collections.abc import Iterator
from pathlib import Path

from monosashi.build.dbt.project import PACKAGE_LINK, lists_ours
from monosashi.core.ownership import NotOursError
from monosashi.core.paths import PROJECT
from monosashi.errors import UsageError
from monosashi.ingest.new_folder import write_missing

_STARTER = Path(__file__).with_name("starter")
_LINKS = {PACKAGE_LINK: PROJECT, "dbt_packages/monosashi": PROJECT, "profiles.yml": PROJECT / "profiles.yml"}
_IGNORED = (PACKAGE_LINK, "profiles.yml", "dbt_packages", "logs", "target", "warehouse", ".user.yml")
_FOLDERS = ("models/marts", "expectations/output")


def write_team_project(folder: Path) -> Iterator[str]:
    """Writes what is missing, and points the links at this installation. Yields the lines to print."""
    if not lists_ours(folder) and any(
        (folder / name).exists() for name in ("dbt_project.yml", "packages.yml")
    ):
        raise UsageError(
            f"{folder} holds another dbt project. Give a new folder, and move your models into it."
        )
    for link in (folder / name for name in _LINKS):
        if link.exists() and not link.is_symlink():
            raise NotOursError(link)
    files = {path.relative_to(_STARTER): path.read_bytes() for path in _STARTER.rglob("*.*")}
    written, kept = write_missing(
        folder, {**files, Path(".gitignore"): "".join(f"/{name}\n" for name in _IGNORED).encode()}
    )
    for name in (*_FOLDERS, "dbt_packages"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for name, target in _LINKS.items():
        (folder / name).unlink(missing_ok=True)
        (folder / name).symlink_to(target)
    yield from (f"kept: {path}" for path in kept)
    yield f"Wrote {len(written)} files, and linked {folder} to {PROJECT}."
    yield "Put your models into models/marts/. In that folder, run `dbt build && monosashi publish`."
