"""Pairwise precision, recall and F1 of the comment grouping, on labelled_comments.csv.

The `held_out` rows give the figure to report. The `tuning` rows shaped the cues and thresholds, so even their
cross-validated figures flatter. The comments are model-written and model-labelled.
A style remark belongs to no pair.
"""

import csv
import random
import sys
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from itertools import combinations
from pathlib import Path

import duckdb

from monosashi.core.settings import DEFAULT_MODEL
from monosashi.domains.feedback.compute.catalogue import KnownPoint, plain
from monosashi.domains.feedback.compute.comment_vectors import CommentVectors
from monosashi.domains.feedback.compute.grouping import STYLE, Thresholds, place_comments
from monosashi.ingest.seeds import seeds
from monosashi.text.vectors.model import language_model

FOLDS = 3
Rows = Sequence[Mapping[str, str]]


def pairs(groups: Sequence[str]) -> set[tuple[int, int]]:
    return {(a, b) for a, b in combinations(range(len(groups)), 2) if groups[a] == groups[b] != STYLE}


def scores(labels: Sequence[str], groups: Sequence[str]) -> dict[str, float]:
    true, found = pairs(labels), pairs(groups)
    right = len(true & found)
    on_style = [label == STYLE for label, group in zip(labels, groups, strict=True) if group == STYLE]
    return {
        "comments": len(labels),
        "precision": right / (len(found) or 1),
        "recall": right / (len(true) or 1),
        "f1": 2 * right / (len(true) + len(found) or 1),
        "style": labels.count(STYLE),
        "style_found": sum(on_style),
        "wrongly_style": on_style.count(False),
    }


def without(points: Sequence[KnownPoint], rows: Rows) -> list[KnownPoint]:
    """The catalogue, less the examples that are among these comments."""
    texts = {plain(row["comment"]) for row in rows}
    return [replace(p, examples="|".join(text for text in p.sentences if text not in texts)) for p in points]


def measure(model_name: str = DEFAULT_MODEL) -> Mapping[str, Mapping[str, float]]:
    with Path(__file__).with_name("labelled_comments.csv").open(encoding="utf-8") as stream:
        every_row = list(csv.DictReader(stream))
    rows, tuning = ([row for row in every_row if row["half"] == half] for half in ("held_out", "tuning"))
    known = seeds()["feedback_points"].rows
    points = [KnownPoint(key, row["cues"], str(row["examples"])) for key, row in known.items()]
    parameters = seeds()["feedback_parameters"].rows
    tuned = Thresholds(*(float(str(parameters[field.name]["value"])) for field in fields(Thresholds)))

    encode = partial(CommentVectors(duckdb.connect()), language_model(model_name))

    def run(chosen: Rows, thresholds: Thresholds) -> dict[str, float]:
        # A comment that happens to be an example, word for word, gets no help from itself.
        texts = [row["comment"] for row in chosen]
        placed = place_comments(texts, without(points, chosen), encode, thresholds)
        return scores([row["point"] for row in chosen], [placement.group for placement in placed])

    def cross_validated(thresholds: Thresholds) -> dict[str, float]:
        shuffled = random.Random(0).sample(tuning, len(tuning))
        folds = [run(shuffled[fold::FOLDS], thresholds) for fold in range(FOLDS)]
        return {figure: sum(fold[figure] for fold in folds) / FOLDS for figure in folds[0]}

    uncued = replace(tuned, cue_bonus=0)
    results = {
        "tuning, mean of the folds": cross_validated(tuned),
        "tuning, mean of the folds, without cue words": cross_validated(uncued),
    }
    if rows:
        results |= {
            "as shipped": run(rows, tuned),
            "without cue words": run(rows, uncued),
            "without the catalogue": run(
                [r for r in rows if r["point"] != STYLE], replace(tuned, known_point_score=2)
            ),
        }
    if outside := [row for row in rows if row["point"] not in known]:
        results["points outside the catalogue"] = run(outside, tuned)
    return results


if __name__ == "__main__":
    for name, figures in measure(*sys.argv[1:]).items():
        print(f"{name}: " + ", ".join(f"{figure} {value:.3g}" for figure, value in figures.items()))
