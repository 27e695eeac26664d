"""The two things that the command does: serve the dashboard, or write it as a file."""

from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from monosashi.build.dbt.project import find_project
from monosashi.core.ownership import Record, Writer
from monosashi.core.paths import OutputFolder
from monosashi.release.tables import parquet_folder
from monosashi.tools.dashboard.bundle import bundle_of
from monosashi.tools.dashboard.server import Server
from monosashi.tools.manifest import parsed_manifest

Say = Callable[[str], None]


def serve_dashboard(out: Path, project: Path | None, superset: Path, port: int, say: Say) -> NoReturn:
    server = Server(superset, out / "superset", port)
    server.serve(_bundle(out, project, say), say)


def write_dashboard(out: Path, project: Path | None, target: Path, say: Say) -> None:
    Writer(target.parent, Record.shared()).write({target: _bundle(out, project, say)})
    say(f"Wrote {target}.")


def _bundle(out: Path, project: Path | None, say: Say) -> bytes:
    parquet_folder(out)  # raises now, not after the parse, if there is no release
    bundle = bundle_of(parsed_manifest(find_project(project, OutputFolder(out))), out)
    say("\n".join(bundle.lines))
    return bundle.content
