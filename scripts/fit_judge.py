"""Fits the judge's weights from the labels in validation/tuning/, and prints cross-validated figures.

    python scripts/fit_judge.py DIET/work/monosashi_work.duckdb ASSEMBLY/work/monosashi_work.duckdb

The builds must hold the labelled meetings. New weights change every P2 and P3.
"""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
from joblib import Parallel, delayed
from judge_labels import UNKNOWN, Labelled, Target, read_labelled
from numpy.typing import NDArray
from scipy import sparse
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from monosashi.domains.parliament.compute.judge.inputs import Reals, Rows
from monosashi.domains.parliament.compute.judge.stages import MET, SENTENCE_MODELS, chances
from monosashi.domains.parliament.compute.judge.weights import (
    WEIGHTS_FILE,
    bucket_places,
    known_rows,
    passed,
    regressed,
)
from monosashi.domains.parliament.compute.judge.wording import sentence_rows

FOLDS = 5
MIN_ROWS = 10  # an n-gram in fewer labelled rows gets no weight
INVERSE_PENALTY = 7.0
MEMBERS, UNITS, STEPS, BATCH = 4, 16, 900, 256
Arrays = dict[str, NDArray[Any]]
Inputs = TypeVar("Inputs", NDArray[np.float32], sparse.csr_array)


class Fitter:
    """Fits each model as the judge asks for it, and returns cross-validated probabilities.

    Each row's come from a fit that left out its meeting. So a later stage learns how far to trust an
    earlier one on speech that it has not seen.
    """

    def __init__(self, labelled: Labelled) -> None:
        self._labelled = labelled
        self.arrays: Arrays = {}

    def linear(self, names: tuple[str, ...], rows: sparse.csr_array) -> list[Reals]:
        count, targets = (
            len(rows.indptr) - 1,
            [self._labelled.targets[name.removesuffix("_words")] for name in names],
        )
        if names == SENTENCE_MODELS:
            rows = sparse.vstack([rows, sentence_rows(self._labelled.single_sentences)], "csr")
            more = self._labelled.single_targets
            targets = [
                target + more[name.removesuffix("_words")]
                for name, target in zip(names, targets, strict=True)
            ]
        buckets = np.flatnonzero(np.bincount(rows.indices) >= MIN_ROWS)
        self.arrays[f"{names[0]}.bucket_steps"] = np.diff(buckets, prepend=0).astype(np.uint16)
        known = known_rows(rows, bucket_places(buckets))
        return [
            self._held_out(name, known, target, _regression, regressed)[:count]
            for name, target in zip(names, targets, strict=True)
        ]

    def network(self, name: str, features: Mapping[str, Reals]) -> Reals:
        inputs = np.column_stack(list(features.values())).astype(np.float32)

        self.arrays[f"{name}.features"] = np.array(list(features))

        def predict(rows: NDArray[np.float32], weights: Arrays) -> Reals:
            return passed(
                dict(zip(features, rows.T, strict=True)), weights | {"features": np.array(list(features))}
            )

        return self._held_out(name, inputs, self._labelled.targets[name], _network, predict)

    def _held_out(
        self,
        name: str,
        inputs: Inputs,
        target: Target,
        fit: Callable[[Inputs, Rows], Arrays],
        predict: Callable[[Inputs, Arrays], Reals],
    ) -> Reals:
        is_known, folds = target.classes != UNKNOWN, target.meetings % FOLDS
        held_out = np.zeros((len(folds), target.class_count))
        # No row is in the last fold, so that fit sees them all.
        taught = (is_known & (folds != fold) for fold in range(FOLDS + 1))
        *fits, whole = Parallel(n_jobs=-1, max_nbytes=None)(
            delayed(fit)(inputs[some], target.classes[some]) for some in taught
        )
        for fold, weights in enumerate(fits):
            held_out[folds == fold] = predict(inputs[folds == fold], weights)
        self.arrays |= {f"{name}.{part}": array for part, array in whole.items()}
        print(f"{name:15}", _figures(name, target.classes[is_known], held_out[is_known]), flush=True)
        return held_out


def _regression(rows: sparse.csr_array, classes: Rows) -> Arrays:
    """Each class against the rest. The weights are kept as small whole numbers, which compress well."""
    learner = LogisticRegression(C=INVERSE_PENALTY, solver="liblinear", dual=True, tol=1, random_state=0)
    fits = OneVsRestClassifier(learner).fit(rows, classes).estimators_
    weights = np.vstack([fit.coef_ for fit in fits]).T
    scale = np.abs(weights).max(axis=0) / 31
    bias = np.concatenate([fit.intercept_ for fit in fits])
    return {"codes": np.rint(weights / scale).astype(np.int8), "scale": scale, "bias": bias}


def _network(inputs: NDArray[np.float32], classes: Rows) -> Arrays:
    """Several small networks, trained side by side and then joined into one that averages their logits."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    mean, spread = inputs.mean(axis=0), np.maximum(inputs.std(axis=0), 0.2)
    rows, truth = torch.tensor((inputs - mean) / spread), torch.tensor(classes)
    width, count = rows.shape[1], int(classes.max()) + 1
    first, second = (
        torch.nn.Linear(width, MEMBERS * UNITS),
        torch.nn.Parameter(torch.randn(MEMBERS, UNITS, count) / 10),
    )
    bias = torch.nn.Parameter(torch.tensor(np.log(np.bincount(classes) / len(classes)), dtype=torch.float32))
    steps = int(STEPS * (len(rows) / 10_000) ** 0.5)
    decay = 0.8 * (10_000 / len(rows))
    optimiser = torch.optim.AdamW(
        [{"params": [first.weight, second]}, {"params": [first.bias, bias], "weight_decay": 0}],
        weight_decay=decay,
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.006, total_steps=steps)
    # Drawing new dropout masks would take most of each step, so a stock of them is reused.
    masks = [
        torch.dropout(torch.ones(31, BATCH, size), share, True)
        for size, share in ((width, 0.05), (MEMBERS * UNITS, 0.15))
    ]
    for step in range(steps):
        some = torch.randint(len(rows), (BATCH,))
        hidden = first(rows[some] * masks[0][step % 31]).relu() * masks[1][step % 31]
        logits = torch.einsum("bmu,muc->bmc", hidden.view(BATCH, MEMBERS, UNITS), second) + bias
        loss = torch.nn.functional.cross_entropy(logits.flatten(0, 1), truth[some].repeat_interleave(MEMBERS))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    weights, first_bias, last, last_bias = (
        each.detach().numpy() for each in (first.weight, first.bias, second, bias)
    )
    scaled = weights / spread
    return {
        "first": scaled.T,
        "first_bias": first_bias - scaled @ mean,
        "second": last.reshape(-1, count) / MEMBERS,
        "bias": last_bias,
    }


def _figures(name: str, truth: Rows, probabilities: Reals) -> str:
    guess = probabilities.argmax(axis=1)
    figures = {
        "log loss": metrics.log_loss(truth, probabilities / probabilities.sum(axis=1, keepdims=True)),
        "κ": metrics.cohen_kappa_score(truth, guess),
    }
    if probabilities.shape[1] == 2:
        precision, recall, _ = metrics.precision_recall_curve(truth, probabilities[:, 1])
        figures["best F1"] = np.max(2 * precision * recall / (precision + recall + 1e-9))
    if name.startswith("outcome"):
        figures["met AUC"] = metrics.roc_auc_score(truth < len(MET), probabilities[:, : len(MET)].sum(axis=1))
    return f"{len(truth):7,} rows; " + ", ".join(f"{figure} {value:.3f}" for figure, value in figures.items())


def main(databases: list[Path]) -> None:
    labelled = read_labelled(databases)
    fitter = Fitter(labelled)
    chances(labelled.exchanges, fitter)
    np.savez_compressed(WEIGHTS_FILE, allow_pickle=False, **fitter.arrays)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
