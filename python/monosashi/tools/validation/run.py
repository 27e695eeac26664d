"""Runs every measure whose input is there."""

from collections.abc import Sequence
from pathlib import Path

from monosashi.release.tables import open_release
from monosashi.tools.validation import similarity as vectors
from monosashi.tools.validation.answers import measure_answers
from monosashi.tools.validation.facts import MEASURE as FACTS
from monosashi.tools.validation.facts import measure_facts
from monosashi.tools.validation.label_files import read_labels
from monosashi.tools.validation.measurement import Measurement, Skipped
from monosashi.tools.validation.turns import measure_turns, skipped_turns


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

    results += measure_answers(out, session)

    if similarity:
        results += vectors.measure_similarity(similarity, model)
    else:
        results.append(Skipped(vectors.MEASURE, "needs --similarity"))

    if labels:
        with open_release(out) as release:
            results += measure_turns(release, read_labels(labels))
    else:
        results += skipped_turns("needs --labels")

    return results
