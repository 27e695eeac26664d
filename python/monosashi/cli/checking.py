"""`check` and `data-docs`."""

from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from monosashi.display.command import DEFAULT_OUT, Debug, Out, exit_on_failure, say

if TYPE_CHECKING:
    from monosashi.build.outcome import Outcome
    from monosashi.ingest.files import InputFile

app = typer.Typer()


@app.command()
def check(
    data: Annotated[
        list[Path], typer.Argument(metavar="DATA...", help="Data folders, or single input files.")
    ],
    as_folder: Annotated[
        str | None,
        typer.Option(
            "--as", metavar="FOLDER", help="Read the single files as input of this folder: claims, …"
        ),
    ] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    docs_folder: Annotated[
        Path | None,
        typer.Option("--data-docs", metavar="DIR", help="Also write Great Expectations' Data Docs."),
    ] = None,
    annotate: Annotated[
        bool, typer.Option("--github-annotations", help="Also print each finding as a GitHub annotation.")
    ] = False,
    project: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="A team's dbt project, for its input suites. By default the current directory if it is one.",
        ),
    ] = None,
    debug: Debug = False,
) -> None:
    """Run the readers and input contracts only. Loads no language model and publishes nothing."""
    from monosashi.build import pipeline
    from monosashi.tools.annotations import annotating, annotations
    from monosashi.tools.data_docs.write import write_data_docs

    def report(outcome: "Outcome", files: Iterable["InputFile"]) -> None:
        if annotate:
            commands.extend(annotations(outcome, files))
        if docs_folder:
            write_data_docs(list(outcome.lines()), outcome.validations, docs_folder, say)

    with annotating(say) if annotate else nullcontext(list[str]()) as commands, exit_on_failure(debug):
        pipeline.check(data, say, junit, as_folder, project, report)


@app.command("data-docs")
def data_docs(
    to: Annotated[Path | None, typer.Option(metavar="DIR", help="By default OUT/data_docs.")] = None,
    out: Out = DEFAULT_OUT,
    debug: Debug = False,
) -> None:
    """Write Great Expectations' Data Docs of the last run, with its failing rows. They open offline."""
    with exit_on_failure(debug):
        from monosashi.tools.data_docs.write import write_last_run_docs

        write_last_run_docs(out, to or out / "data_docs", say)
