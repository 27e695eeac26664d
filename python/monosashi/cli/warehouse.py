"""`build`, `publish`, `load` and `query`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from monosashi.core.paths import DATABASE_NAME, EXAMPLES, PARQUET_NAME, named_data
from monosashi.core.settings import DEFAULT_MODEL, EncoderKind, Settings
from monosashi.display.command import (
    DEFAULT_OUT,
    AllowRejects,
    Data,
    Debug,
    Encoder,
    Model,
    Out,
    ProjectFolder,
    Ray,
    exit_on_failure,
    say,
)
from monosashi.tools.query import Format, run_query

app = typer.Typer()
Strict = Annotated[
    bool, typer.Option("--strict", help="Publish nothing if a table lost most of its rows or a score jumped.")
]


@app.command()
def build(
    data: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[DATA]...", help="Data folders; by default MONOSASHI_DATA, or the fictional examples."
        ),
    ] = None,
    out: Out = DEFAULT_OUT,
    model: Model = DEFAULT_MODEL,
    encoder: Encoder = EncoderKind.FAST,
    allow_rejects: AllowRejects = False,
    full_refresh: Annotated[bool, typer.Option("--full-refresh", help="Ignore earlier work.")] = False,
    ray: Ray = None,
    project: ProjectFolder = None,
    strict: Strict = False,
    debug: Debug = False,
) -> None:
    """Load, check, run dbt, check again and publish a release."""
    with exit_on_failure(debug):
        from monosashi.build import pipeline

        settings = Settings(model, encoder, allow_rejects, ray)
        folders = data or named_data() or [EXAMPLES]
        _say_release(out, pipeline.build(folders, out, settings, say, full_refresh, project, strict))


@app.command()
def publish(
    out: Out = DEFAULT_OUT, project: ProjectFolder = None, strict: Strict = False, debug: Debug = False
) -> None:
    """Check what plain `dbt build` has built, and publish it. Refuses a stale, partial or failed build."""
    with exit_on_failure(debug):
        from monosashi.build import pipeline

        _say_release(out, pipeline.publish(out, say, project, strict))


def _say_release(out: Path, is_new: bool) -> None:
    release = f"{out / DATABASE_NAME} and {out / PARQUET_NAME}/"
    say(f"Published {release}." if is_new else f"Nothing changed: {release} are up to date.")


@app.command()
def load(
    data: Data,
    out: Out = DEFAULT_OUT,
    model: Model = DEFAULT_MODEL,
    encoder: Encoder = EncoderKind.FAST,
    allow_rejects: AllowRejects = False,
    ray: Ray = None,
    debug: Debug = False,
) -> None:
    """Only land the raw tables. Plain `dbt build` goes on with these folders and this language model."""
    with exit_on_failure(debug):
        from monosashi.build import pipeline

        pipeline.load(data, out, Settings(model, encoder, allow_rejects, ray), say)


@app.command()
def query(
    sql: Annotated[str, typer.Argument(metavar="SQL")],
    out: Out = DEFAULT_OUT,
    output_format: Annotated[Format, typer.Option("--format")] = Format.TABLE,
    debug: Debug = False,
) -> None:
    """Run SQL on the published release."""
    with exit_on_failure(debug):
        run_query(sql, out, output_format, sys.stdout)
