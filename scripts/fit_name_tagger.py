"""Rebuilds python/monosashi/text/facts/name_weights.npz from the training split of UD Japanese-GSD.

    python scripts/fit_name_tagger.py ja_gsd-train.bio.gz
    python scripts/fit_name_tagger.py ja_gsd-train.bio.gz --hold-out

The entities were labelled by Megagon Labs (CC BY-SA 4.0). New weights change every P1. With --hold-out
nothing is written: a fifth of the file is kept out of the fit and scored, which is how to compare settings
without touching the development split.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize

from monosashi.text.facts import tagger
from monosashi.text.facts.lexicon import Lexicon
from monosashi.text.facts.spans import SpanFinder, taken_by_rules
from monosashi.text.facts.tagger import KINDS, LABEL_COUNT, PATTERN_COUNT, SLOT_COUNT, Runs, Weights
from monosashi.text.tokens import Indices, Tokens, tokenise_all
from monosashi.tools.validation.entity_files import Labelled, read_entities
from monosashi.tools.validation.facts import baseline_scores, default_lexicon, fact_scores

Floats = NDArray[np.float64]

# Figures are left to the rules. Titles are no facts, and neither are doctrines and systems (MOVEMENT).
LABELS = {
    "person": ("PERSON",),
    "place": ("GPE", "LOC", "FAC"),
    "organisation": ("ORG",),
    "name": ("NORP", "PRODUCT", "EVENT", "WORK_OF_ART", "LANGUAGE", "PET_NAME"),
}
PENALTY = 1.0  # on the squares of the weights
ITERATIONS = 80
LEAST_COUNT = 2  # of a feature in the training split
SCALE = 16  # weights are kept in sixteenths
BLOCK = 50


def true_labels(tokens: Tokens, runs: Runs, sentences: Sequence[Labelled]) -> Indices:
    kinds = {label: KINDS.index(kind) for kind, labels in LABELS.items() for label in labels}
    entity_at, kind_at = np.zeros((2, len(tokens.text)), np.intp)
    for origin, sentence in zip(tokens.offsets[tokens.firsts[:-1]], sentences, strict=True):
        for start, end, label in sentence.entities:
            if label in kinds:
                entity_at[origin + start : origin + end] = origin + start
                kind_at[origin + start : origin + end] = kinds[label]
    starts = tokens.offsets[runs.indices]
    entities = entity_at[starts]
    goes_on = (entities == np.roll(entities, 1)) & (runs.indices != runs.firsts)
    return np.where(entities > 0, 2 * kind_at[starts] + 1 + goes_on, 0)


def features(tokens: Tokens, runs: Runs) -> tuple[list[str], sparse.csr_array]:
    """The attributes, and a row per token with a column per slot and attribute, then one per pattern."""
    rows, word_of = np.unique(tokens.rows, return_inverse=True)
    described = [tagger.attributes(tokens.vocabulary.words[row]) for row in rows]
    names = sorted({name for own in described for name in own})
    column = {name: number for number, name in enumerate(names)}
    cells = [(row, column[name]) for row, own in enumerate(described) for name in own]
    by_word = sparse.csr_array((np.ones(len(cells)), tuple(np.transpose(cells))))
    one_hot = sparse.eye_array(PATTERN_COUNT, format="csr")
    blocks = [by_word[word_of[indices]] for indices in runs.slots()]
    return names, sparse.hstack([*blocks, sum(one_hot[each] for each in runs.patterns())], format="csr")


def expectations(scores: Floats, transitions: Floats, steps: list[Indices]) -> tuple[float, Floats, Floats]:
    """Forward-backward: the log partition function, each label's probability, each transition's count."""
    emitted, moves = np.exp(scores), np.exp(transitions) * tagger.allowed_transitions()
    forward, backward, totals = np.empty_like(scores), np.ones_like(scores), np.empty((len(scores), 1))
    for number, step in enumerate(steps):
        reached = emitted[step] * (forward[step - 1] @ moves[:-1] if number else moves[-1])
        totals[step] = reached.sum(axis=1, keepdims=True)
        forward[step] = reached / totals[step]
    counts = np.zeros_like(moves)
    for step in steps[:0:-1]:
        ahead = emitted[step] * backward[step] / totals[step]
        backward[step - 1] = ahead @ moves[:-1].T
        counts[:-1] += moves[:-1] * (forward[step - 1].T @ ahead)
    probabilities = forward * backward
    counts[-1] = probabilities[steps[0]].sum(axis=0)
    return np.log(totals).sum(), probabilities, counts


def maximise_likelihood(
    seen: sparse.csr_array, labels: Indices, steps: list[Indices]
) -> tuple[Floats, Floats]:
    """The weights of the columns of `seen`, and of transitions."""
    before = np.roll(labels, 1)
    before[steps[0]] = LABEL_COUNT
    true_counts = np.zeros((LABEL_COUNT + 1, LABEL_COUNT))
    np.add.at(true_counts, (before, labels), 1)
    observed = np.vstack([seen.T @ np.eye(LABEL_COUNT)[labels], true_counts]).ravel()
    # Steps are scaled down for common features, which makes the search several times shorter.
    frequencies = np.append(seen.sum(axis=0), np.full(LABEL_COUNT + 1, len(labels) / LABEL_COUNT))
    units = np.repeat((PENALTY + frequencies / 30) ** -0.5, LABEL_COUNT)

    def parts(weights: Floats) -> tuple[Floats, Floats]:
        table = weights.reshape(-1, LABEL_COUNT)
        return table[: seen.shape[1]], table[seen.shape[1] :]

    def loss(point: Floats) -> tuple[float, Floats]:
        weights = point * units
        by_feature, transitions = parts(weights)
        log_total, probabilities, counts = expectations(seen @ by_feature, transitions, steps)
        expected = np.vstack([seen.T @ probabilities, counts]).ravel()
        value = log_total - observed @ weights + PENALTY * weights @ weights / 2
        return float(value), (expected - observed + PENALTY * weights) * units

    options = {"maxiter": ITERATIONS, "maxcor": 5}
    return parts(
        minimize(loss, np.zeros_like(observed), jac=True, method="L-BFGS-B", options=options).x * units
    )


def fit(sentences: Sequence[Labelled], lexicon: Lexicon) -> Weights:
    tokens = tokenise_all([sentence.text for sentence in sentences])
    runs = Runs(tokens, taken_by_rules(tokens, lexicon))
    names, seen = features(tokens, runs)
    kept = np.flatnonzero(seen.sum(axis=0) >= LEAST_COUNT)
    weights = np.zeros((seen.shape[1], LABEL_COUNT))
    weights[kept], transitions = maximise_likelihood(
        seen[:, kept], true_labels(tokens, runs, sentences), runs.steps
    )
    whole = np.round(weights * SCALE).astype(np.int16)
    by_attribute = whole[:-PATTERN_COUNT].reshape(SLOT_COUNT, len(names), LABEL_COUNT).transpose(1, 0, 2)
    used = by_attribute.any(axis=(1, 2))
    return Weights(
        np.array(names)[used],
        by_attribute[used],
        whole[-PATTERN_COUNT:],
        np.round(transitions * SCALE).astype(np.int16),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("training_split", type=Path)
    parser.add_argument("--hold-out", action="store_true")
    arguments = parser.parse_args()
    sentences, lexicon = read_entities(arguments.training_split), default_lexicon()
    if not arguments.hold_out:
        np.savez_compressed(tagger.WEIGHTS_FILE, **fit(sentences, lexicon)._asdict())
        return
    # In blocks, because neighbouring sentences come from one article and share its names.
    held = [sentence for number, sentence in enumerate(sentences) if number // BLOCK % 5 == 0]
    rest = [sentence for number, sentence in enumerate(sentences) if number // BLOCK % 5 != 0]
    print("facts   ", fact_scores(held, SpanFinder(lexicon, fit(rest, lexicon))))
    print("baseline", baseline_scores(held))


if __name__ == "__main__":
    main()
