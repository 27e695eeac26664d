"""`report` and its subcommands."""

from typing import Annotated

import typer

from monosashi.display.command import DEFAULT_OUT, Debug, Out, exit_on_failure, say
from monosashi.display.site.wording import Language

app = typer.Typer()


@app.callback(invoke_without_command=True)
def site(
    context: typer.Context,
    out: Out = DEFAULT_OUT,
    language: Annotated[Language, typer.Option("--lang", help="The report's language.")] = Language.JA,
    sessions: Annotated[
        list[int] | None,
        typer.Option("--session", metavar="N", help="Show this session, not the latest. Repeatable."),
    ] = None,
    domains: Annotated[
        list[str] | None,
        typer.Option("--domain", metavar="NAME", help="Write only this domain. Repeatable."),
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The site's name, on every page.")] = None,
    credit: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Who publishes the site, for every page's footer.")
    ] = None,
    debug: Debug = False,
) -> None:
    """Write the release as a site that opens from disk: OUT/report/index.html."""
    if context.invoked_subcommand:  # `report --out DIR debate ID` means that folder too
        context.default_map = {context.invoked_subcommand: {"out": out, "debug": debug}}
        return
    with exit_on_failure(debug):
        from monosashi.tools.report.write import Choices, write_report

        report = write_report(out, Choices(language, sessions or (), domains or (), title, credit), say)
        say(f"Report: {report.first_page.absolute()}")
        for line in report.warning():
            typer.echo(line, err=True)
