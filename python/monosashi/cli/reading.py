"""`export`, `diff` and `docs`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from monosashi.core.paths import OutputFolder
from monosashi.display.command import DEFAULT_OUT, Debug, Out, ProjectFolder, exit_on_failure, say
from monosashi.tools.diff import write_diff
from monosashi.tools.export.table import FileFormat, export_table
from monosashi.tools.query import Format

app = typer.Typer()


@app.command()
def export(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="A published table, such as claims.cases.")],
    file_format: Annotated[
        FileFormat | None, typer.Option("--format", help="By default the suffix of --to, or csv.")
    ] = None,
    to: Annotated[Path | None, typer.Option(metavar="FILE", help="By default in OUT/exports/.")] = None,
    out: Out = DEFAULT_OUT,
    debug: Debug = False,
) -> None:
    """Write one table as a file that Japanese Excel opens, or as Parquet."""
    with exit_on_failure(debug):
        say("\n".join(export_table(table, out, file_format, to)))


@app.command()
def diff(
    against: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Another output folder, or a copied release.")
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", min=0, help="How many to list of each kind.")] = 10,
    output_format: Annotated[
        Format, typer.Option("--format", help="csv and json list every change.")
    ] = Format.TABLE,
    out: Out = DEFAULT_OUT,
    debug: Debug = False,
) -> None:
    """Compare the release with the one before: what moved, and whether data, parameters or code changed."""
    with exit_on_failure(debug):
        write_diff(out, against, output_format, top, sys.stdout)


@app.command()
def docs(
    to: Annotated[Path | None, typer.Option(metavar="FILE", help="By default OUT/docs/index.html.")] = None,
    out: Out = DEFAULT_OUT,
    project: ProjectFolder = None,
    debug: Debug = False,
) -> None:
    """Write dbt's lineage and dictionary as one file that opens offline. Needs no data."""
    with exit_on_failure(debug):
        from monosashi.build.dbt.project import find_project
        from monosashi.tools.lineage_page import write_lineage_page

        page = to or out / "docs" / "index.html"
        say("\n".join(write_lineage_page(page, find_project(project, OutputFolder(out)))))
