"""What the catalogue of stock objections teaches: how alike two remarks are, and which point one makes.

Everything is fitted on the catalogue's examples alone, so no user's comment moves another's score.
"""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from monosashi.text.vectors.encoders import unit_rows
from monosashi.text.vectors.model import Vectors

Encode = Callable[[Sequence[str]], Vectors]
Floats = NDArray[np.float64]
_RIDGE = 1.0  # as large as an example's similarity to itself; results are flat from there to 3
_RARITY_POWER = 1.5
# Kanji singly and in pairs, katakana in threes, and a word's first five letters as its stem.
_TERMS = (
    re.compile(r"(?=([一-龥々]{2}|[ァ-ヶー]{3}))"),
    re.compile(r"([一-龥])"),
    re.compile(r"([a-z]{3,5})[a-z]*"),
)


@dataclass(frozen=True)
class KnownPoint:
    point: str
    cues: str | None
    examples: str
    """Separated by `|`."""

    @property
    def sentences(self) -> list[str]:
        return [text for part in self.examples.split("|") if (text := plain(part))] or [self.point]


@dataclass(frozen=True)
class Remark:
    """The similarity of two remarks is the dot product of their meanings plus that of their terms."""

    meaning: Floats
    terms: dict[str, float]


class RemarkSums:
    """Numbered sums of remarks, to which one more remark can be compared all at once."""

    def __init__(self, capacity: int, dimensions: int) -> None:
        self._meanings = np.zeros((capacity, dimensions))
        self._terms: defaultdict[str, dict[int, float]] = defaultdict(dict)
        self._count = 0

    def add(self, number: int, remark: Remark) -> None:
        self._count = max(self._count, number + 1)
        self._meanings[number] += remark.meaning
        for term, weight in remark.terms.items():
            self._terms[term][number] = self._terms[term].get(number, 0) + weight

    def similarities(self, remark: Remark) -> Floats:
        totals: Floats = self._meanings[: self._count] @ remark.meaning
        for term, weight in remark.terms.items():
            for number, theirs in self._terms.get(term, {}).items():
                totals[number] += weight * theirs
        return totals


class Catalogue:
    """A kernel ridge regression from a remark to each point: near 1 for its own, near 0 for the others."""

    def __init__(self, points: Sequence[KnownPoint], encode: Encode, shared_word_weight: float) -> None:
        self.points = sorted(points, key=lambda point: point.point)
        self._word_share = shared_word_weight
        texts = [text for point in self.points for text in point.sentences]
        labels = np.repeat(np.arange(len(self.points)), [len(point.sentences) for point in self.points])
        vectors = unit_rows(encode(texts))
        self.dimensions: int = vectors.shape[1]
        self._centre = vectors.mean(axis=0)
        self._projection = _within_point_whitening(vectors, labels)
        self._points_with = Counter(term for point in self.points for term in _terms(point.sentences))
        examples = [self.remark([text], vector[None]) for text, vector in zip(texts, vectors, strict=True)]
        self._examples = RemarkSums(len(examples), self.dimensions)
        for number, example in enumerate(examples):
            self._examples.add(number, example)
        kernel = np.array([self._examples.similarities(example) for example in examples])
        targets = np.eye(len(self.points))[labels]
        self._weights = np.linalg.solve(kernel + _RIDGE * np.eye(len(examples)), targets)
        self._cues = [re.compile(point.cues, re.IGNORECASE) if point.cues else None for point in self.points]

    def remark(self, sentences: Sequence[str], vectors: Vectors | Floats) -> Remark:
        """Sentences and the encoder's vectors for them, as one remark. A term of few points weighs most."""
        centred = (unit_rows(vectors) - self._centre).mean(axis=0, keepdims=True)
        meaning = unit_rows(centred @ self._projection)[0] * math.sqrt(1 - self._word_share)
        rarities = {
            term: math.log((len(self.points) + 1) / (self._points_with[term] + 1)) ** _RARITY_POWER
            for term in _terms(sentences)
        }
        scale = math.sqrt(self._word_share) / (math.hypot(*rarities.values()) or 1)
        return Remark(meaning, {term: rarity * scale for term, rarity in rarities.items()})

    def best_point(self, sentence: str, vector: Vectors, cue_bonus: float) -> tuple[str, float]:
        is_cued = np.array([bool(cues and cues.search(sentence)) for cues in self._cues])
        similarities = self._examples.similarities(self.remark([sentence], vector[None]))
        scores = np.round(similarities @ self._weights + cue_bonus * is_cued, 4)
        return self.points[int(scores.argmax())].point, float(scores.max())


def plain(sentence: str) -> str:
    return unicodedata.normalize("NFKC", sentence).strip().rstrip("。.")


def _terms(sentences: Iterable[str]) -> list[str]:
    text = " ".join(sentences).lower()
    return sorted({term for pattern in _TERMS for term in pattern.findall(text)})


def _within_point_whitening(vectors: Floats, labels: NDArray[np.integer]) -> Floats:
    """Shrinks the directions in which examples of one point differ: language, tone and phrasing.

    What is left is the topic, also for points that the catalogue lacks.
    """
    means = np.array([vectors[labels == label].mean(axis=0) for label in range(labels.max() + 1)])
    residuals = vectors - means[labels]
    variances, axes = np.linalg.eigh(residuals.T @ residuals)
    return np.asarray(axes / np.sqrt(variances / (variances.mean() or 1) + 1))
