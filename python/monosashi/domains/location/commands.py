"""`explain location`."""

from functools import partial
from typing import Annotated

import typer

from monosashi.display.command import DEFAULT_OUT, Debug, Out, say_of_release
from monosashi.domains.location.present.explain import explain_location

explain = typer.Typer()
COMMANDS = {"explain": explain}


@explain.command()
def location(
    name: Annotated[str, typer.Argument(metavar="ID", help="A report_id, an address or a business.")],
    out: Out = DEFAULT_OUT,
    debug: Debug = False,
) -> None:
    """Which ratings and confidence a site report's evidence allows."""
    say_of_release(partial(explain_location, name=name), out, debug)
