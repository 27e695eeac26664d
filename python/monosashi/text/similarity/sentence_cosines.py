"""How alike single sentences are, in meaning and in words."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from monosashi.text.vectors.encoders import unit_rows
from monosashi.text.vectors.reference import word_weights


class Sentence(NamedTuple):
    words: Sequence[str]
    vector: bytes


def similarities(
    left: Sequence[Sentence], right: Sequence[Sentence], word_share: float
) -> NDArray[np.float64]:
    """The cosine of each left sentence with each right one.

    A sentence's vector joins its meaning and its TF-IDF words. `word_share` is the part of the squared
    length that the words take.
    """
    sentences = [*left, *right]
    meanings = unit_rows(np.array([np.frombuffer(sentence.vector, np.int8) for sentence in sentences]))
    joined = np.hstack([meanings * math.sqrt(1 - word_share), _tf_idf(sentences) * math.sqrt(word_share)])
    return np.clip(joined[: len(left)] @ joined[len(left) :].T, -1, 1).round(9)


def _tf_idf(sentences: Sequence[Sentence]) -> NDArray[np.float64]:
    vocabulary = dict.fromkeys(word for sentence in sentences for word in sentence.words)
    columns = {word: column for column, word in enumerate(vocabulary)}
    presence = np.zeros((len(sentences), len(columns)))
    for row, sentence in zip(presence, sentences, strict=True):
        row[[columns[word] for word in sentence.words]] = 1
    return unit_rows(presence * np.array(word_weights(vocabulary)))
