"""`report` and its subcommands."""

from typing import Annotated

import typer

from monosashi.cli.common import DEFAULT_OUT, Debug, Out, exit_on_failure, say
from monosashi.query import open_release
from monosashi.site import Language

app = typer.Typer()


@app.callback(invoke_without_command=True)
def site(
    context: typer.Context,
    out: Out = DEFAULT_OUT,
    language: Annotated[Language, typer.Option("--lang", help="The report's language.")] = Language.JA,
    sessions: Annotated[
        list[int] | None,
        typer.Option("--session", metavar="N", help="Show this Diet session, not the latest. Repeatable."),
    ] = None,
    debug: Debug = False,
) -> None:
    """Write the release as a site that opens from disk: OUT/report/index.html."""
    if context.invoked_subcommand:  # `report --out DIR debate ID` means that folder too
        context.default_map = {context.invoked_subcommand: {"out": out, "debug": debug}}
        return
    with exit_on_failure(debug):
        from monosashi.site.write import write_report

        say(f"Report: {write_report(out, language, sessions or (), say).absolute()}")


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
