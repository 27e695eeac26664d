"""`validate`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from monosashi.core.settings import DEFAULT_MODEL
from monosashi.display.command import DEFAULT_OUT, Debug, Out, exit_on_failure
from monosashi.errors import UsageError
from monosashi.tools.query import Format, write_relation

app = typer.Typer()


@app.command()
def validate(
    entities: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Sentences with labelled entities: CoNLL-U or BIO, as UD Japanese-GSD."
        ),
    ] = None,
    labels: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE...", help="Label files: item_id, task, label, labelled_by."),
    ] = None,
    more_labels: Annotated[list[Path] | None, typer.Argument(hidden=True, metavar="[FILE]")] = None,
    sensitivity: Annotated[
        bool,
        typer.Option(
            "--sensitivity",
            help="Instead, count who changes band when each constant is halved or doubled. Slow.",
        ),
    ] = False,
    constant: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The same for this row of quality.parameters alone. Repeatable."),
    ] = None,
    similarity: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Rated pairs of sentences, as JSTS's JSONL.")
    ] = None,
    model: Annotated[
        str, typer.Option(help="The model for --similarity: a hub name or a folder.")
    ] = DEFAULT_MODEL,
    session: Annotated[
        int | None,
        typer.Option(
            min=0, help="Match questions and answers of this session. Default: all that were not tuned on."
        ),
    ] = None,
    out: Out = DEFAULT_OUT,
    output_format: Annotated[Format, typer.Option("--format")] = Format.TABLE,
    debug: Debug = False,
) -> None:
    """Measure the text methods against labelled data, each beside its baseline."""
    with exit_on_failure(debug):
        if sensitivity or constant:
            from monosashi.tools.validation.sensitivity import band_sensitivity, summary

            if labels or more_labels or entities or similarity or session is not None:
                raise UsageError("--sensitivity and --constant print a table of their own. Run them alone.")
            write_relation(summary(band_sensitivity(out, constant or ())), output_format, sys.stdout)
            return

        from monosashi.tools.validation.measurement import as_relation
        from monosashi.tools.validation.run import run_measures

        # An option takes one value, so the rest of `--labels *.csv` arrives as arguments.
        if more_labels and not labels:
            raise UsageError(f"Say what {more_labels[0]} is, with an option such as --labels.")
        results = run_measures(
            out=out,
            entities=entities,
            similarity=similarity,
            model=model,
            session=session,
            labels=[*(labels or ()), *(more_labels or ())],
        )
        digits = 3 if output_format is Format.TABLE else None
        write_relation(as_relation(results, digits), output_format, sys.stdout, may_cut=False)
