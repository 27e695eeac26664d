"""Runs every measure whose input is there."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import duckdb

from monosashi.core.paths import PARQUET_NAME
from monosashi.errors import UsageError
from monosashi.release.tables import open_release
from monosashi.tools.validation import novelty, outcomes, turns
from monosashi.tools.validation import similarity as vectors
from monosashi.tools.validation.answers import measure_answers
from monosashi.tools.validation.facts import MEASURE as FACTS
from monosashi.tools.validation.facts import measure_facts
from monosashi.tools.validation.label_files import Label, read_labels
from monosashi.tools.validation.measurement import Measurement, Skipped


def run_measures(
    out: Path,
    labels: Sequence[Path],
    entities: Path | None,
    similarity: Path | None,
    model: str,
    session: int | None,
) -> list[Measurement | Skipped]:
    results: list[Measurement | Skipped] = []

    if entities:
        results += measure_facts(entities)
    else:
        results.append(Skipped(FACTS, "needs --entities"))

    results.append(measure_answers(out, session))

    if similarity:
        results += vectors.measure_similarity(similarity, model)
    else:
        results.append(Skipped(vectors.MEASURE, "needs --similarity"))

    return results + _measure_release(out, labels)


def _measure_release(out: Path, label_files: Sequence[Path]) -> list[Measurement | Skipped]:
    unlabelled = [*turns.skipped_turns("needs --labels"), *outcomes.skipped_outcomes("needs --labels")]
    if not label_files and not (out / PARQUET_NAME).is_dir():
        return [*unlabelled, Skipped(novelty.MEASURE, "needs a release as --out")]
    with open_release(out) as release:
        labels = read_labels(label_files)
        try:
            return [
                *(measure_labels(release, labels) if label_files else unlabelled),
                novelty.measure_novelty(release),
            ]
        except (duckdb.CatalogException, duckdb.BinderException) as error:
            raise UsageError("The release is of an older version. Run `monosashi build` again.") from error


def measure_labels(
    release: duckdb.DuckDBPyConnection, labels: Sequence[Label]
) -> list[Measurement | Skipped]:
    known = (*turns.TASKS, *outcomes.TASKS)
    others = Counter(label.task for label in labels if label.task not in known)
    return [
        *turns.measure_turns(release, labels),
        *outcomes.measure_outcomes(release, labels),
        *(
            Skipped(f"Task {name}", f"{count} labels; the tasks measured are {', '.join(known)}")
            for name, count in others.items()
        ),
    ]
