"""Passages, which are weighted sets of sentences, and how alike two of them are."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from monosashi.text.encoders import unit_rows
from monosashi.text.reference import word_weights


class Part(NamedTuple):
    """One sentence of a passage."""

    weight: float
    words: Sequence[str]
    vector: bytes


Passage = Sequence[Part]


def passage_vector(passage: Passage) -> NDArray[np.float64]:
    """The sum of its sentences' directions, each as long as its words are informative."""
    codes = np.frombuffer(b"".join(part.vector for part in passage), np.int8).reshape(len(passage), -1)
    lengths = [part.weight * math.hypot(*word_weights(dict.fromkeys(part.words))) for part in passage]
    return np.asarray((unit_rows(codes) * np.array(lengths)[:, None]).sum(axis=0))


def similarities(left: Sequence[Passage], right: Sequence[Passage], word_share: float) -> NDArray[np.float64]:
    """The cosine of each left passage with each right one.

    A passage's vector joins its meaning (`passage_vector`) and its TF-IDF words. `word_share` is the
    part of the squared length that the words take.
    """
    passages = [*left, *right]
    meanings = unit_rows(np.array([passage_vector(passage) for passage in passages]))
    joined = np.hstack([meanings * math.sqrt(1 - word_share), _tf_idf(passages) * math.sqrt(word_share)])
    return np.clip(joined[: len(left)] @ joined[len(left) :].T, -1, 1).round(9)


def _tf_idf(passages: Sequence[Passage]) -> NDArray[np.float64]:
    """A word counts once, at the weight of its heaviest sentence, so saying it again adds nothing."""
    vocabulary = dict.fromkeys(word for passage in passages for part in passage for word in part.words)
    columns = {word: column for column, word in enumerate(vocabulary)}
    presence = np.zeros((len(passages), len(columns)))
    for row, passage in zip(presence, passages, strict=True):
        for part in sorted(passage, key=lambda part: part.weight):
            row[[columns[word] for word in part.words]] = part.weight
    return unit_rows(presence * np.array(word_weights(vocabulary)))
