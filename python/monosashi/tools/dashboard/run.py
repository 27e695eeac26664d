"""The two things that the command does: serve the dashboard, or write it as a file."""

from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from monosashi.core.ownership import Record, Writer
from monosashi.release.tables import parquet_folder
from monosashi.tools.dashboard.bundle import bundle_of
from monosashi.tools.dashboard.server import Server
from monosashi.tools.lineage_page import _parse


def serve_dashboard(out: Path, superset: Path, port: int, say: Callable[[str], None]) -> NoReturn:
    server = Server(superset, out / "superset", port)
    server.serve(_bundle(out, say), say)


def write_dashboard(out: Path, target: Path, say: Callable[[str], None]) -> None:
    writer = Writer(target.parent, Record.shared())
    writer.write({target: _bundle(out, say)})
    say(f"Wrote {target}.")


def _bundle(out: Path, say: Callable[[str], None]) -> bytes:
    parquet_folder(out)  # raises now, not after the parse, if there is no release
    bundle = bundle_of(_parse(), out)
    say("\n".join(bundle.lines))
    return bundle.content
