"""What every command shares: its options, its output and its exit status."""

import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import duckdb
import typer

from monosashi.core.output import printable
from monosashi.core.settings import EncoderKind
from monosashi.errors import MonosashiError
from monosashi.release.tables import open_release

DEFAULT_OUT = Path("warehouse")
Data = Annotated[list[Path], typer.Argument(metavar="DATA...", help="Data folders.")]
Out = Annotated[Path, typer.Option(metavar="DIR", envvar="MONOSASHI_OUT", help="The output folder.")]
ProjectFolder = Annotated[
    Path | None,
    typer.Option(
        "--project",
        metavar="DIR",
        help="A team's dbt project. By default the current directory if it is one, else the one last used.",
    ),
]
Model = Annotated[str, typer.Option(help="A sentence-transformers model: a hub name or a folder.")]
Encoder = Annotated[
    EncoderKind, typer.Option(help="fast: word vectors from the model. full: the model on every sentence.")
]
Ray = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Run the text path on this Ray cluster: HOST:PORT, or auto."),
]
AllowRejects = Annotated[bool, typer.Option("--allow-rejects", help="Go on without the rejected records.")]
Debug = Annotated[bool, typer.Option("--debug", help="Show a traceback on failure.")]


def say(line: str) -> None:
    typer.echo(printable(line))


@contextmanager
def exit_on_failure(debug: bool) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # `| head` has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if debug:
            typer.echo(printable(traceback.format_exc()), err=True, nl=False)
        is_ours = isinstance(error, MonosashiError)
        message = str(error) if is_ours else f"{type(error).__name__}: {error} (--debug shows where)"
        typer.echo(printable(f"error: {message}"), err=True)
        raise typer.Exit(getattr(error, "exit_status", MonosashiError.exit_status)) from error


def say_of_release(lines: Callable[[duckdb.DuckDBPyConnection], list[str]], out: Path, debug: bool) -> None:
    """Prints what `lines` finds in the release."""
    with exit_on_failure(debug), open_release(out) as release:
        say("\n".join(lines(release)))
