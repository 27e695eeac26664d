"""Sentence vectors, from the word table (fast) or from the transformer itself (full)."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from monosashi.settings import EncoderKind
from monosashi.text import model as model_module
from monosashi.text import reference, vector_table
from monosashi.text.model import LanguageModel, Vectors
from monosashi.text.reference import reference_shares, word_weights
from monosashi.text.vector_table import stored_vectors

_DIMENSIONS = 256
_CENTRING_SENTENCES = 300
Codes = NDArray[np.int8]


class Encoder(Protocol):
    def prepare(self, vocabulary: Sequence[str]) -> None:
        """Gets ready for sentences made of these words. Whatever can go wrong with the model does so here."""

    def encode(self, texts: Sequence[str], words: Sequence[Sequence[str]]) -> Vectors:
        """One vector per sentence, given as its text and as its content words. Only its direction counts."""


class WordTableEncoder:
    """The weighted sum of a sentence's whitened word vectors."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        self._rows: dict[str, int] = {}
        self._table: Vectors = np.zeros((0, _DIMENSIONS), np.float32)

    def prepare(self, vocabulary: Sequence[str]) -> None:
        shares = reference_shares()
        vectors = stored_vectors(self._model, [*shares, *vocabulary])
        # Each reference word counts as much as it contributes to running text.
        mass = np.array(list(shares.values())) * word_weights(shares)
        mean, projection = _whitening(vectors[: len(shares)], mass)
        whitened = unit_rows((vectors[len(shares) :] - mean) @ projection)
        self._table = (whitened * np.array(word_weights(vocabulary))[:, None]).astype(np.float32)
        self._rows = {word: row for row, word in enumerate(vocabulary)}

    def encode(self, texts: Sequence[str], words: Sequence[Sequence[str]]) -> Vectors:
        # A row is summed in the order of its own words, so it is the same whatever else is in the table.
        distinct = [dict.fromkeys(sentence) for sentence in words]
        columns = [self._rows[word] for sentence in distinct for word in sentence]
        starts = [0, *accumulate(map(len, distinct))]
        shape = (len(words), len(self._rows))
        holds = sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), shape=shape)
        return np.asarray(holds @ self._table)


class TransformerEncoder:
    """The model's own vector for each sentence, less what all sentences in the Diet's register share."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model

    def prepare(self, vocabulary: Sequence[str]) -> None:
        _ = self._centre, self._model.encode(vocabulary[:1])

    def encode(self, texts: Sequence[str], words: Sequence[Sequence[str]]) -> Vectors:
        if not texts:
            return np.zeros((0, len(self._centre)), np.float32)
        return self._model.encode(texts, unit="sentence") - self._centre

    @cached_property
    def _centre(self) -> Vectors:
        """The mean of set phrases filled with reference words: like the word weights, blind to the corpus."""
        words = list(reference_shares())[: 4 * _CENTRING_SENTENCES]
        endings = ("について伺います。", "が重要だと考えております。", "を進めてまいります。")
        sentences = [
            "{}の{}では、{}と{}".format(*words[index::_CENTRING_SENTENCES]) + endings[index % len(endings)]
            for index in range(_CENTRING_SENTENCES)
        ]
        return np.asarray(stored_vectors(self._model, sentences).mean(axis=0))


def make_encoder(kind: EncoderKind, model: LanguageModel) -> Encoder:
    return WordTableEncoder(model) if kind is EncoderKind.FAST else TransformerEncoder(model)


def fingerprint(kind: EncoderKind, model: LanguageModel, more_code: Iterable[Path] = ()) -> str:
    """Changes with whatever can change a vector, given the same words."""
    sources = [Path(str(module.__file__)) for module in (model_module, reference, vector_table)]
    parts = [path.read_bytes() for path in (*sources, Path(__file__), reference.REFERENCE_FILE, *more_code)]
    return hashlib.sha256(repr((parts, kind.value, model.revision)).encode()).hexdigest()[:16]


def quantise(vectors: NDArray[np.floating]) -> Codes:
    """Directions as bytes. Their dot products are whole numbers, so they are exact in any order of adding."""
    peaks = np.abs(vectors).max(axis=1, keepdims=True, initial=0)
    return np.asarray(np.rint(127 * vectors / np.where(peaks > 0, peaks, 1)), np.int8)


def unit_rows(vectors: NDArray[np.number]) -> NDArray[np.float64]:
    """Rows of length 1; a row of zeros stays so."""
    exact = vectors.astype(np.float64)
    lengths = np.linalg.norm(exact, axis=1, keepdims=True)
    return np.asarray(exact / np.where(lengths > 0, lengths, 1))


def _whitening(
    vectors: Vectors, mass: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    mean = np.average(vectors.astype(np.float64), axis=0, weights=mass)
    variances, axes = np.linalg.eigh(np.cov(vectors, rowvar=False, aweights=mass))
    kept = np.flatnonzero(variances > variances[-1] * 1e-6)[::-1][:_DIMENSIONS]
    axes = axes[:, kept]
    # An eigenvector's sign is arbitrary, and cached vectors must agree with new ones.
    axes *= np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(len(kept))])
    return mean, axes / np.sqrt(variances[kept])
