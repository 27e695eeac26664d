"""`dashboard`."""

from pathlib import Path
from typing import Annotated

import typer

from monosashi.display.command import DEFAULT_OUT, Debug, Out, ProjectFolder, exit_on_failure, say

app = typer.Typer()


@app.command()
def dashboard(
    superset: Annotated[
        Path,
        typer.Option(metavar="DIR", envvar="MONOSASHI_SUPERSET", help="The environment that holds Superset."),
    ] = Path(".venv-superset"),
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8088,
    to: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Only write a ZIP file, for a Superset that you run yourself."),
    ] = None,
    out: Out = DEFAULT_OUT,
    project: ProjectFolder = None,
    debug: Debug = False,
) -> None:
    """Show dbt's metrics in Apache Superset, on this machine only."""
    with exit_on_failure(debug):
        from monosashi.tools.dashboard.run import serve_dashboard, write_dashboard

        if to:
            write_dashboard(out, project, to, say)
        else:
            serve_dashboard(out, project, superset, port, say)
