"""`fetch` and its subcommands."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from monosashi.core.output import printable
from monosashi.display.command import Debug, exit_on_failure, say
from monosashi.errors import UsageError

if TYPE_CHECKING:
    from monosashi.domains.parliament.fetch.client import Client
    from monosashi.domains.parliament.fetch.run import Run

app = typer.Typer(help="Fill a data folder from the Diet's sites. Needs the internet.", no_args_is_help=True)

_DATA = Path("data")
_PAUSE_SECONDS = 3.0  # the library asks for a few seconds between requests
_RETRIES = 5
_SESSION = typer.Option(metavar="N", min=1, max=999, help="The session of the Diet (国会回次).")
Folder = Annotated[Path, typer.Argument(metavar="[DATA]", help="The data folder to fill.")]
BaseUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="MONOSASHI_BASE_URL", help="A mirror to ask instead of the sites."),
]
Pause = Annotated[float, typer.Option(metavar="SECONDS", min=0, max=3600, help="The wait between requests.")]
Retries = Annotated[int, typer.Option(metavar="N", min=0, help="How often a failed request is repeated.")]
Refresh = Annotated[bool, typer.Option("--refresh", help="Fetch old records again too.")]


@app.command()
def minutes(
    data: Folder = _DATA,
    first: Annotated[str | None, typer.Option("--from", metavar="DATE", help="The first day.")] = None,
    last: Annotated[
        str | None, typer.Option("--until", metavar="DATE", help="The last day; by default today.")
    ] = None,
    session: Annotated[int | None, _SESSION] = None,
    refresh: Refresh = False,
    base_url: BaseUrl = None,
    pause: Pause = _PAUSE_SECONDS,
    retries: Retries = _RETRIES,
    debug: Debug = False,
) -> None:
    """Minutes (会議録) of a period or a session, from the National Diet Library."""
    with exit_on_failure(debug):
        from monosashi.domains.parliament.fetch.minutes import fetch_minutes, scope
        from monosashi.ingest.fields import Day

        query = scope(_typed(Day, "--from", first), _typed(Day, "--until", last), session)
        with _fetching(data, "minutes", refresh, base_url, pause, retries) as (client, run):
            fetch_minutes(client, run, query)


@app.command()
def written_questions(
    session: Annotated[int, _SESSION],
    data: Folder = _DATA,
    house: Annotated[
        str | None, typer.Option(help="shugiin (衆議院) or sangiin (参議院); by default both.")
    ] = None,
    refresh: Refresh = False,
    base_url: BaseUrl = None,
    pause: Pause = _PAUSE_SECONDS,
    retries: Retries = _RETRIES,
    debug: Debug = False,
) -> None:
    """A session's written questions (質問主意書) and their answers, from the two houses."""
    with exit_on_failure(debug):
        from monosashi.domains.parliament.fetch.pages import fetch_written_questions
        from monosashi.domains.parliament.houses import ROMANISED, House

        houses = list(ROMANISED) if house is None else [_typed(House, "--house", house)]
        with _fetching(data, "written_questions", refresh, base_url, pause, retries) as (client, run):
            fetch_written_questions(client, run, session, houses)


@app.command()
def bills(
    session: Annotated[int, _SESSION],
    data: Folder = _DATA,
    base_url: BaseUrl = None,
    pause: Pause = _PAUSE_SECONDS,
    retries: Retries = _RETRIES,
    debug: Debug = False,
) -> None:
    """The progress pages (経過情報) of a session's bills, from the lower house."""
    with exit_on_failure(debug):
        from monosashi.domains.parliament.fetch.pages import fetch_bills

        with _fetching(data, "bills", False, base_url, pause, retries) as (client, run):
            fetch_bills(client, run, session)


@contextmanager
def _fetching(
    data: Path, kind: str, refresh: bool, base_url: str | None, pause: float, retries: int
) -> Iterator[tuple["Client", "Run"]]:
    from monosashi.domains.parliament.fetch.client import Client
    from monosashi.domains.parliament.fetch.run import started

    client = Client(base_url, pause, retries, _warn)
    with started(data, kind, refresh, say, _warn) as run:
        yield client, run


def _warn(line: str) -> None:
    from tqdm import tqdm

    tqdm.write(printable(line), file=sys.stderr)


def _typed(kind: Any, option: str, text: str | None) -> Any:
    """An option's value, read as the same field is in a file."""
    from pydantic import TypeAdapter, ValidationError

    try:
        return None if text is None else TypeAdapter(kind).validate_python(text)
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise UsageError(f"{option} {text!r}: {cause}.") from None
