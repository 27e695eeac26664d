"""`report` and its subcommands."""

from typing import Annotated

import typer

from monosashi.cli.common import DEFAULT_OUT, Debug, Out, exit_on_failure, say
from monosashi.query import open_release

app = typer.Typer(help="Write reports from the published release.", no_args_is_help=True)


@app.command()
def debate(
    debate_id: Annotated[str, typer.Argument(metavar="ID", help="A debate_id of debate.debates.")],
    out: Out = DEFAULT_OUT,
    debug: Debug = False,
) -> None:
    """Print one debate's record, verdict and analysis as Markdown."""
    with exit_on_failure(debug):
        from monosashi.reports.debate import debate_report

        with open_release(out) as release:
            say(debate_report(release, debate_id))
