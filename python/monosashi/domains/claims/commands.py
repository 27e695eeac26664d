"""`explain case`."""

from functools import partial
from typing import Annotated

import typer

from monosashi.display.command import DEFAULT_OUT, Debug, Out, say_of_release
from monosashi.domains.claims.present.explain import explain_case

explain = typer.Typer()
COMMANDS = {"explain": explain}


@explain.command()
def case(
    name: Annotated[str, typer.Argument(metavar="ID", help="A case_id or a target's name.")],
    out: Out = DEFAULT_OUT,
    debug: Debug = False,
) -> None:
    """Why a case is Gold or not."""
    say_of_release(partial(explain_case, name=name), out, debug)
