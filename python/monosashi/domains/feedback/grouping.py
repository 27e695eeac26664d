"""Groups comments by the point that they make.

Comments are taken in order and a group never changes behind them, so a later cycle moves no earlier
comment. The encoder alone confuses short remarks, so it gets help from a catalogue of stock objections
and, outside the catalogue, from shared words.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from monosashi.text.model import Vectors

STYLE = "style"
"""The catalogue's entry for remarks on wording, which make no point."""
Encode = Callable[[Sequence[str]], Vectors]
_SENTENCE = re.compile(r"(?<=[。！？!?])|(?<=\.)\s|\n")
_TERM = re.compile(r"(?=([一-龥々]{2}))|([ァ-ヶー]{3,}|[a-z]{6,})")


@dataclass(frozen=True)
class KnownPoint:
    point: str
    cues: str | None
    examples: str
    """Separated by `|`."""

    @property
    def sentences(self) -> list[str]:
        return [text.strip() for text in self.examples.split("|") if text.strip()] or [self.point]


@dataclass(frozen=True)
class Thresholds:
    known_point_score: float
    cue_bonus: float
    same_point_score: float
    shared_word_weight: float


@dataclass(frozen=True)
class Placement:
    group: str
    """A catalogue entry, or `#n` for the group that comment n began."""
    score: float | None


class Catalogue:
    """Vectors are centred on the catalogue's examples, which no user's comment moves."""

    def __init__(self, points: Sequence[KnownPoint], encode: Encode, thresholds: Thresholds) -> None:
        self._points = sorted(points, key=lambda point: point.point)
        self._thresholds = thresholds
        self._encode = encode
        examples = _unit(encode([text for point in self._points for text in point.sentences]))
        self._centre = examples.mean(axis=0)
        ends = np.cumsum([len(point.sentences) for point in self._points])[:-1]
        groups = np.split(_unit(examples - self._centre), ends)
        self._centroids = _unit(np.array([group.mean(axis=0) for group in groups]))

    def vectors(self, texts: Sequence[str]) -> Vectors:
        return _unit(_unit(self._encode(texts)) - self._centre)

    def match(self, text: str, vector: Vectors) -> Placement | None:
        is_cued = [bool(point.cues and re.search(point.cues, text, re.IGNORECASE)) for point in self._points]
        scores = np.round(self._centroids @ vector + self._thresholds.cue_bonus * np.array(is_cued), 4)
        best = int(scores.argmax())
        if scores[best] < self._thresholds.known_point_score:
            return None
        return Placement(self._points[best].point, float(scores[best]))


def place_comments(
    comments: Sequence[str], points: Sequence[KnownPoint], encode: Encode, thresholds: Thresholds
) -> list[Placement]:
    """Each comment's group. Sentences on style are set aside, and the rest decide."""
    if not comments:
        return []
    catalogue = Catalogue(points, encode, thresholds)
    split = [_sentences(comment) for comment in comments]
    distinct = sorted({sentence for sentences in split for sentence in sentences})
    vectors = dict(zip(distinct, catalogue.vectors(distinct), strict=True))
    matches = {sentence: catalogue.match(sentence, vector) for sentence, vector in vectors.items()}
    on_style = {sentence: match for sentence, match in matches.items() if match and match.group == STYLE}
    others = _OpenGroups(len(comments), len(vectors[distinct[0]]), thresholds)
    placements = []
    for index, sentences in enumerate(split):
        kept = [sentence for sentence in sentences if sentence not in on_style]
        if not kept:
            placements.append(on_style[sentences[0]])
        elif known := [match for sentence in kept if (match := matches[sentence])]:
            placements.append(max(known, key=lambda match: match.score or 0))
        else:
            vector = _unit(np.mean([vectors[sentence] for sentence in kept], axis=0))
            placements.append(others.place(index, " ".join(kept), vector))
    return placements


class _OpenGroups:
    """Points outside the catalogue: a comment joins the group that it is most like on average."""

    def __init__(self, capacity: int, dimensions: int, thresholds: Thresholds) -> None:
        self._thresholds = thresholds
        self._founders: list[int] = []
        self._sums = np.zeros((capacity, dimensions))
        self._sizes = np.zeros(capacity)
        self._term_weights: dict[str, dict[int, float]] = {}

    def place(self, index: int, text: str, vector: Vectors) -> Placement:
        count = len(self._founders)
        terms = sorted({pair or word for pair, word in _TERM.findall(text.lower())})
        weight = 1 / math.sqrt(len(terms) or 1)
        totals = self._sums[:count] @ vector
        for term in terms:
            for group, theirs in self._term_weights.get(term, {}).items():
                totals[group] += self._thresholds.shared_word_weight * weight * theirs
        scores = np.round(totals / self._sizes[:count], 4)
        group, score = count, None
        if count and scores.max() >= self._thresholds.same_point_score:
            group, score = int(scores.argmax()), float(scores.max())
        else:
            self._founders.append(index)
        self._sums[group] += vector
        self._sizes[group] += 1
        for term in terms:
            weights = self._term_weights.setdefault(term, {})
            weights[group] = weights.get(group, 0) + weight
        return Placement(f"#{self._founders[group]}", score)


def regroup(groups: Mapping[str, str], corrections: Iterable[tuple[str, str, str]]) -> dict[str, str]:
    """Applies a user's (action, id, target) rows to {comment id: group}: the moves, then the merges.

    A target is another comment's id, a catalogue entry, or a new name.
    """
    rows = sorted(row for row in corrections if row[1] in groups)
    moves = {comment: target for action, comment, target in rows if action == "move"}

    def destination(comment: str) -> str:
        passed = []
        while comment in moves and comment not in passed:
            passed.append(comment)
            comment = moves[comment]
        if comment in passed:  # comments that name each other, or one that names itself, stand apart
            return f"#{min(passed[passed.index(comment) :])}"
        return groups.get(comment, comment)

    moved = {comment: destination(comment) for comment in groups}
    for action, comment, target in rows:
        if action == "merge":
            old, new = moved[comment], moved.get(target, target)
            moved = {member: new if group == old else group for member, group in moved.items()}
    return moved


def _sentences(comment: str) -> list[str]:
    text = unicodedata.normalize("NFKC", comment)
    return [part.strip().rstrip("。.") for part in _SENTENCE.split(text) if re.search(r"\w", part)] or [text]


def _unit(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return unit
