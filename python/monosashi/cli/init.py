"""`init` and `project`."""

from pathlib import Path
from typing import Annotated

import typer

from monosashi import domains
from monosashi.display.command import Debug, exit_on_failure, say
from monosashi.ingest.new_folder import write_templates
from monosashi.tools.team_project import write_team_project

app = typer.Typer()


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The data folder to write.")],
    debug: Debug = False,
) -> None:
    """Write a data folder with a template for each input. Files that exist are kept."""
    with exit_on_failure(debug):
        written, kept = write_templates(folder, domains.paths("starter"))
        for path in kept:
            say(f"kept: {path}")
        say(f"Wrote {len(written)} files. {folder / 'README.md'} tells how to fill them in.")


@app.command()
def project(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The project's folder.")],
    debug: Debug = False,
) -> None:
    """Start a dbt project for your own marts and checks, or link one to this installation."""
    with exit_on_failure(debug):
        for line in write_team_project(folder):
            say(line)
