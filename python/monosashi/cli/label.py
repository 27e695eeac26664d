"""`label`."""

from pathlib import Path
from typing import Annotated

import typer

from monosashi.display.command import DEFAULT_OUT, Debug, Out, exit_on_failure, say
from monosashi.tools.labelling.tasks import TaskName

app = typer.Typer()


@app.command()
def label(
    endpoint: Annotated[
        str, typer.Option(metavar="URL", help="An OpenAI-compatible server, such as http://HOST:PORT/v1.")
    ],
    model: Annotated[str, typer.Option(metavar="NAME", help="The model, as the server names it.")],
    data: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[DATA]...", help="Data folders, by default `data`. The first gets the labels."
        ),
    ] = None,
    task: Annotated[
        list[TaskName] | None, typer.Option(help="May be repeated; by default all but outcome.")
    ] = None,
    limit: Annotated[int | None, typer.Option(metavar="N", min=0, help="At most N items per task.")] = None,
    options: Annotated[
        str, typer.Option(metavar="JSON", help="More fields for each request; null takes one out.")
    ] = "{}",
    retries: Annotated[int, typer.Option(metavar="N", min=0, help="Repeats of a failed request.")] = 4,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0.1, help="The wait for a reply.")] = 300,
    out: Out = DEFAULT_OUT,
    debug: Debug = False,
) -> None:
    """Ask a language model for labels, and write them into the data folder.

    Sends the texts to the endpoint. A key is taken from MONOSASHI_API_KEY. Run it again to resume.
    """
    with exit_on_failure(debug):
        from monosashi.tools.labelling import run
        from monosashi.tools.labelling.server import Server

        server = Server(endpoint, model, options, retries, timeout)
        run.label(data or [Path("data")], out, server, task or [], limit, say)
