"""Sentence vectors, from the word table (fast) or from the transformer itself (full)."""

from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from monosashi.core.fingerprints import fingerprint, source_fingerprint
from monosashi.core.settings import EncoderKind
from monosashi.errors import MonosashiError
from monosashi.text.vectors.model import LanguageModel, Vectors
from monosashi.text.vectors.reference import reference_sentences, reference_shares, word_weights
from monosashi.text.vectors.vector_table import stored_vectors
from monosashi.text.vectors.word_bags import WordBags

_DIMENSIONS = 256
_ENTRIES_AT_ONCE = 1024  # so that the vectors gathered for them stay in the processor's cache
# The shape of the fast encoder; docs/methods/text.md tells how it was chosen.
_WHITENING_POWER = 0.35
_LENGTH_POWER = 0.5
_WEIGHT_POWER = 0.7
_OVERLAP_DAMPING = 0.5
Codes = NDArray[np.int8]


class Encoder(Protocol):
    def prepare(self, vocabulary: Sequence[str]) -> None:
        """Gets ready for sentences made of these words. Whatever can go wrong with the model does so here."""

    def encode(self, texts: pa.Array, words: WordBags) -> Vectors:
        """One vector per sentence, given as its text and as its content words. Only its direction counts."""


class WordTableEncoder:
    """The weighted sum of a sentence's whitened word vectors.

    A word weighs less the more its neighbours in the sentence mean the same, or 牛 and 放牧 would drown the
    one word that says something else.
    """

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        self._rows: dict[str, int] = {}
        self._directions: Vectors = np.zeros((0, _DIMENSIONS), np.float32)
        self._weights: Vectors = np.zeros(0, np.float32)

    def prepare(self, vocabulary: Sequence[str]) -> None:
        mean, projection = self._whitening
        vectors = stored_vectors(self._model, vocabulary).reshape(len(vocabulary), len(mean))
        whitened = (vectors - mean) @ projection
        # The model leaves the words that say little near the centre.
        weights = np.linalg.norm(whitened, axis=1) ** _LENGTH_POWER
        self._weights = (weights * np.power(word_weights(vocabulary), _WEIGHT_POWER)).astype(np.float32)
        self._directions = unit_rows(whitened).astype(np.float32)
        self._rows = {word: row for row, word in enumerate(vocabulary)}

    def encode(self, texts: pa.Array, words: WordBags) -> Vectors:
        rows = [self._rows[word] for word in words.vocabulary]
        directions, weighted = self._directions[rows], words.holds.copy()
        sums = words.holds @ directions
        sentences, columns = np.repeat(np.arange(len(sums)), np.diff(weighted.indptr)), weighted.indices
        for start in range(0, len(columns), _ENTRIES_AT_ONCE):
            some = slice(start, start + _ENTRIES_AT_ONCE)
            weighted.data[some] = np.einsum("ij,ij->i", sums[sentences[some]], directions[columns[some]])
        overlaps = np.maximum(weighted.data - 1, 0)
        weighted.data = self._weights[rows][columns] / (1 + _OVERLAP_DAMPING * overlaps)
        return np.asarray(weighted @ directions)

    @cached_property
    def _whitening(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        shares = reference_shares()
        vectors = stored_vectors(self._model, list(shares))
        if not np.ptp(vectors, axis=0).any():
            raise MonosashiError(
                f"{self._model.name} gives every Japanese word the same vector. Use another --model."
            )
        # Each reference word counts as much as it contributes to running text.
        mass = np.array(list(shares.values())) * word_weights(shares)
        mean = np.average(vectors.astype(np.float64), axis=0, weights=mass)
        variances, axes = np.linalg.eigh(np.cov(vectors, rowvar=False, aweights=mass))
        kept = np.flatnonzero(variances > variances[-1] * 1e-6)[::-1][:_DIMENSIONS]
        axes = axes[:, kept]
        # An eigenvector's sign is arbitrary, and cached vectors must agree with new ones.
        axes *= np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(len(kept))])
        return mean, axes / variances[kept] ** _WHITENING_POWER


class TransformerEncoder:
    """The model's own vector for each sentence, less what all sentences in the Diet's register share."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model

    def prepare(self, vocabulary: Sequence[str]) -> None:
        _ = self._centre, self._model.encode(vocabulary[:1])

    def encode(self, texts: pa.Array, words: WordBags) -> Vectors:
        if not len(texts):
            return np.zeros((0, len(self._centre)), np.float32)
        return self._model.encode(texts.to_pylist(), unit="sentence") - self._centre

    @cached_property
    def _centre(self) -> Vectors:
        """The mean of set phrases filled with reference words: like the word weights, blind to the corpus."""
        sentences = reference_sentences()
        return np.asarray(stored_vectors(self._model, sentences, shipped=sentences).mean(axis=0))


def make_encoder(kind: EncoderKind, model: LanguageModel) -> Encoder:
    return WordTableEncoder(model) if kind is EncoderKind.FAST else TransformerEncoder(model)


def encoder_fingerprint(kind: EncoderKind, model: LanguageModel) -> str:
    """Changes with whatever can change a vector, given the same words."""
    return fingerprint(source_fingerprint("text/vectors/*"), kind.value, model.revision)[:16]


def quantise(vectors: NDArray[np.floating]) -> Codes:
    """Directions as bytes. Their dot products are whole numbers, so they are exact in any order of adding."""
    peaks = np.abs(vectors).max(axis=1, keepdims=True, initial=0)
    return np.asarray(np.rint(127 * vectors / np.where(peaks > 0, peaks, 1)), np.int8)


def unit_rows(vectors: NDArray[np.number]) -> NDArray[np.float64]:
    """Rows of length 1; a row of zeros stays so."""
    exact = vectors.astype(np.float64)
    lengths = np.linalg.norm(exact, axis=1, keepdims=True)
    return np.asarray(exact / np.where(lengths > 0, lengths, 1))
