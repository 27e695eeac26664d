"""Layer 6: the `monosashi` command. Heavy modules are imported inside the commands, to keep --help quick."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from monosashi import domains
from monosashi.cli import checking, dashboard, init, label, reading, report, validate, warehouse
from monosashi.core.version import VERSION
from monosashi.display.command import say

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for module in (init, warehouse, checking, validate, label, reading, dashboard):
    app.add_typer(module.app)

_groups = {
    "explain": typer.Typer(
        help="Print how a score or verdict came about, with its numbers.", no_args_is_help=True
    ),
    "report": report.app,
}
for module in domains.modules("commands").values():
    for name, commands in module.COMMANDS.items():
        if name in _groups:
            _groups[name].add_typer(commands)
        else:
            _groups[name] = commands
for name, group in _groups.items():
    app.add_typer(group, name=name)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        say(VERSION)
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """A metrics warehouse whose numbers lead back to their evidence.

    Exit status: 0 done, 1 bad data or a failed contract, 2 wrong usage, 3 anything else.
    """


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":  # Japanese arguments and file names would be lost
        os.execv(sys.executable, [sys.executable, "-X", "utf8", "-P", "-m", "monosashi", *sys.argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if stream.encoding == "ascii" else stream.encoding
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    # The libraries' imports make millions of lasting objects. Walking them took a quarter of `check`.
    gc.set_threshold(200_000, 50, 10)
    atexit.register(gc.freeze)
    app(prog_name="monosashi")
