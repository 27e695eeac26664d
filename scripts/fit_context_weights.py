"""Fits the weights of the context classes by logistic regression, and cross-validates them by meeting.

    python scripts/fit_context_weights.py OUT/work/monosashi_work.duckdb validation/tuning/context_classes.csv

It writes context_cue_weights.csv and context_pair_weights.csv in seeds/parliament/. OUT is a build of the
minutes that the labels refer to. To add a cue, give it a pattern in speech_cues and a row of zeros in
context_cue_weights, build, and fit.
"""

import csv
import hashlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import duckdb
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import softmax

from monosashi.tools.validation.label_files import read_labels
from monosashi.tools.validation.turns import Judged, f1, macro_f1

SEEDS = Path(__file__).parent.parent / "seeds" / "parliament"
CALM_CLASSES = ("other", "promote", "amend")
FOLD_COUNT = 10
PAIR = re.compile("[ぁ-ん一-龥、]{2}")
"""Katakana would mostly be parts of names."""
NATIONAL = re.compile("[総理大臣政府省庁国党院日本米京]")
"""A pair with one of these would tell a class by who is asked, or by what only the Diet speaks of."""
MIN_MEETING_COUNT = 20
"""A pair that fewer meetings use belongs to a topic, and not to a way of asking."""
CUE_PENALTY, PAIR_PENALTY, URGENT_PENALTY = 2.0, 12.0, 0.5
BALANCE, URGENT_BALANCE = 1.0, 0.3
"""0 leaves the classes as common as they are, and 1 makes them weigh alike."""

Array = NDArray[np.float64]


class Question(NamedTuple):
    """It has no strengths if the rules found no request in it."""

    meeting_id: str
    label: str
    weight: float
    strengths: dict[str, float]


class Model(NamedTuple):
    """Per feature: the log-odds of `promote` and `amend` against `other`, and of `urgent` against all."""

    calm: dict[str, Array]
    urgent: dict[str, Array]

    def classify(self, question: Question) -> str:
        """As int_parliament__context_classes, for weights that are in no seed. A test holds them equal."""
        promote, amend, urgent = (
            round(
                sum(weights[name][column] * x for name, x in question.strengths.items() if name in weights), 9
            )
            for weights, column in ((self.calm, 0), (self.calm, 1), (self.urgent, 0))
        )
        found = question.strengths.keys()
        is_pressing = "class_urgent" in found or {"class_disaster", "class_relief"} <= found
        return "urgent" if is_pressing and urgent > 0 else CALM_CLASSES[int(np.argmax([0, promote, amend]))]


def regress(
    questions: Sequence[Question], classes: Sequence[int], penalties: dict[str, float], balance: float
) -> dict[str, Array]:
    """For each feature in `penalties`, its log-odds for each class against class 0."""
    strengths = csr_array(
        [[question.strengths.get(name, 0.0) for name in penalties] for question in questions]
    )
    truth = np.eye(max(classes) + 1)[list(classes)]
    weights = np.array([question.weight for question in questions])
    totals = weights @ truth
    weights = weights / weights.mean() * (truth @ (totals.mean() / totals) ** balance)
    penalty = np.array([0 if name == "base" else value for name, value in penalties.items()])[:, None]

    def loss(flat: Array) -> tuple[float, Array]:
        coefficients = flat.reshape(len(penalties), -1)
        chances = softmax(strengths @ coefficients, axis=1)
        value = -weights @ np.log((chances * truth).sum(axis=1)) + (penalty * coefficients**2).sum() / 2
        return value, (strengths.T @ (weights[:, None] * (chances - truth)) + penalty * coefficients).ravel()

    start = np.zeros(len(penalties) * truth.shape[1])
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", tol=1e-12).x.reshape(len(penalties), -1)
    return dict(zip(penalties, (fitted[:, 1:] - fitted[:, :1]).round(2) + 0.0, strict=True))


def common_pairs(questions: Sequence[Question]) -> list[str]:
    meetings = defaultdict(set)
    for question in questions:
        for name in question.strengths:
            meetings[name].add(question.meeting_id)
    common = (name for name, found in meetings.items() if len(found) >= MIN_MEETING_COUNT)
    return sorted(name for name in common if PAIR.fullmatch(name) and not NATIONAL.search(name))


def fit(questions: Sequence[Question], cues: Sequence[str]) -> Model:
    """`urgent` rests on the cues alone: its few examples would teach the pairs one disaster's vocabulary."""
    asking = [question for question in questions if question.strengths]
    calm = [question for question in asking if question.label != "urgent"]
    penalties = dict.fromkeys(cues, CUE_PENALTY) | dict.fromkeys(common_pairs(asking), PAIR_PENALTY)
    is_urgent = [int(question.label == "urgent") for question in asking]
    return Model(
        regress(calm, [CALM_CLASSES.index(question.label) for question in calm], penalties, BALANCE),
        regress(asking, is_urgent, dict.fromkeys(cues, URGENT_PENALTY), URGENT_BALANCE),
    )


def cross_validate(questions: Sequence[Question], cues: Sequence[str]) -> list[Judged]:
    meetings = sorted({q.meeting_id for q in questions}, key=lambda name: hashlib.md5(name.encode()).digest())
    judged = []
    for fold in range(FOLD_COUNT):
        held_out = meetings[fold::FOLD_COUNT]
        model = fit([q for q in questions if q.meeting_id not in held_out], cues)
        judged += [
            Judged(q.label, model.classify(q), q.weight) for q in questions if q.meeting_id in held_out
        ]
    return judged


def read_questions(database: str, label_files: Sequence[str]) -> list[Question]:
    """The strengths are those of int_parliament__context_classes, but of every pair."""
    labels = {
        label.item_id: label
        for label in read_labels([Path(name) for name in label_files])
        if label.task == "context_class"
    }
    with duckdb.connect(database, read_only=True) as connection:
        rows = connection.execute(
            """with in_requests as (
                select question_id, feature, max(strength) as strength
                from intermediate.int_parliament__request_features
                where feature is not null and question_id in (select unnest($1))
                group by question_id, request_number, feature
            ),
            strengths as (
                select question_id, feature, if(feature = 'base', 1, least(1, sum(strength))) as strength
                from in_requests group by question_id, feature
            )
            select utterance_id, meeting_id, found
            from parliament.utterances
            left join (
                select question_id, map(list(feature), list(strength)) as found from strengths group by all
            ) on utterance_id = question_id
            where utterance_id in (select unnest($1))
            order by utterance_id""",
            [list(labels)],
        ).fetchall()
    return [
        Question(meeting_id, labels[item_id].label, labels[item_id].weight, strengths or {})
        for item_id, meeting_id, strengths in rows
    ]


def write_seed(name: str, header: str, rows: Iterable[tuple[str, Iterable[float]]]) -> None:
    lines = [header, *(",".join([key, *(f"{x:.2f}" for x in values)]) for key, values in rows)]
    (SEEDS / f"{name}.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")


def main(database: str, *label_files: str) -> None:
    questions = read_questions(database, label_files)
    seed = (SEEDS / "context_cue_weights.csv").read_text(encoding="utf-8")
    cues = [row["cue"] for row in csv.DictReader(seed.splitlines())]
    model = fit(questions, cues)
    pairs = [(name, row) for name, row in model.calm.items() if name not in cues]
    cue_rows = [(cue, [*model.calm[cue], *model.urgent[cue]]) for cue in cues]
    write_seed("context_cue_weights", "cue,promote,amend,urgent", cue_rows)
    write_seed("context_pair_weights", "pair,promote,amend", pairs)
    print(f"Fitted {len(cues) - 1} cues and {len(pairs)} pairs on {len(questions)} questions.")
    judged = cross_validate(questions, cues)
    by_class = ", ".join(f"{name} {f1(judged, name):.2f}" for name in (*CALM_CLASSES, "urgent"))
    print(f"Cross-validated macro-F1 is {macro_f1(judged):.3f}: {by_class}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
