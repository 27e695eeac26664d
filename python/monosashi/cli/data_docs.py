"""`data-docs`."""

from pathlib import Path
from typing import Annotated

import typer

from monosashi.display.command import DEFAULT_OUT, Debug, Out, exit_on_failure, say

app = typer.Typer()


@app.command("data-docs")
def data_docs(
    to: Annotated[Path | None, typer.Option(metavar="DIR", help="By default OUT/data_docs.")] = None,
    out: Out = DEFAULT_OUT,
    debug: Debug = False,
) -> None:
    """Write Great Expectations' Data Docs of the last run, with its failing rows. They open offline."""
    with exit_on_failure(debug):
        from monosashi.tools.data_docs.write import write_last_run_docs

        write_last_run_docs(out, to or out / "data_docs", say)
