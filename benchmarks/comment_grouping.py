"""Pairwise precision, recall and F1 of the comment grouping, on the held-out half of labelled_comments.csv.

The comments are model-written and model-labelled. A style remark belongs to no pair.
"""

import csv
import sys
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from itertools import combinations
from pathlib import Path

from monosashi.domains.feedback.grouping import STYLE, KnownPoint, Thresholds, place_comments
from monosashi.ingest.seeds import seeds
from monosashi.settings import DEFAULT_MODEL
from monosashi.text.model import language_model
from monosashi.text.vector_table import stored_vectors


def pairs(groups: Sequence[str]) -> set[tuple[int, int]]:
    return {(a, b) for a, b in combinations(range(len(groups)), 2) if groups[a] == groups[b] != STYLE}


def scores(labels: Sequence[str], groups: Sequence[str]) -> dict[str, float]:
    true, found = pairs(labels), pairs(groups)
    right = len(true & found)
    on_style = [label == STYLE for label, group in zip(labels, groups, strict=True) if group == STYLE]
    return {
        "comments": len(labels),
        "precision": right / len(found),
        "recall": right / len(true),
        "f1": 2 * right / (len(true) + len(found)),
        "style": labels.count(STYLE),
        "style_found": sum(on_style),
        "wrongly_style": on_style.count(False),
    }


def measure(model_name: str = DEFAULT_MODEL) -> Mapping[str, Mapping[str, float]]:
    with Path(__file__).with_name("labelled_comments.csv").open(encoding="utf-8") as stream:
        every_row = list(csv.DictReader(stream))
    rows, blind = ([row for row in every_row if row["half"] == half] for half in ("held_out", "blind"))
    known = seeds()["feedback_points"].rows
    points = [KnownPoint(key, row["cues"], str(row["examples"])) for key, row in known.items()]
    parameters = seeds()["feedback_parameters"].rows
    tuned = Thresholds(*(float(str(parameters[field.name]["value"])) for field in fields(Thresholds)))

    encode = partial(stored_vectors, language_model(model_name))

    def run(chosen: Sequence[Mapping[str, str]], thresholds: Thresholds) -> dict[str, float]:
        texts = [row["comment"] for row in chosen]
        placed = place_comments(texts, points, encode, thresholds)
        return scores([row["point"] for row in chosen], [placement.group for placement in placed])

    return {
        "as shipped": run(rows, tuned),
        "blind": run(blind, tuned),
        "without cue words": run(rows, replace(tuned, cue_bonus=0)),
        "without the catalogue": run(
            [r for r in rows if r["point"] != STYLE], replace(tuned, known_point_score=2)
        ),
        "points outside the catalogue": run([row for row in rows if row["point"] not in known], tuned),
    }


if __name__ == "__main__":
    for name, figures in measure(*sys.argv[1:]).items():
        print(f"{name}: " + ", ".join(f"{figure} {value:.3g}" for figure, value in figures.items()))
