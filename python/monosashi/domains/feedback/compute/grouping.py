"""Groups comments by the point that they make.

Comments are taken in order and a group never changes behind them, so a later cycle moves no earlier
comment. The encoder alone confuses short remarks, so a catalogue of stock objections guides it.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

import numpy as np

from monosashi.domains.feedback.compute.catalogue import (
    Catalogue,
    Encode,
    KnownPoint,
    Remark,
    RemarkSums,
    plain,
)

STYLE = "style"
"""The catalogue's entry for remarks on wording, which make no point."""
UNSPECIFIC = "unspecific"
"""The entry for bare agreement or doubt. A sentence that is most like it matches nothing."""
_SENTENCE = re.compile(r"(?<=[。！？!?])|(?<=\.)\s|\n")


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


def place_comments(
    comments: Sequence[str], points: Sequence[KnownPoint], encode: Encode, thresholds: Thresholds
) -> list[Placement]:
    """Each comment's group. Sentences on style are set aside, and the rest decide."""
    if not comments:
        return []
    catalogue = Catalogue(points, encode, thresholds.shared_word_weight)
    split = [_sentences(comment) for comment in comments]
    distinct = sorted({sentence for sentences in split for sentence in sentences})
    vectors = dict(zip(distinct, encode(distinct), strict=True))
    best = {
        text: catalogue.best_point(text, vector, thresholds.cue_bonus) for text, vector in vectors.items()
    }
    matches = {
        text: (point, score)
        for text, (point, score) in best.items()
        if score >= thresholds.known_point_score and point != UNSPECIFIC
    }
    on_style = {text for text, (point, _) in matches.items() if point == STYLE}
    others = _OpenGroups(len(comments), catalogue.dimensions, thresholds)
    placements = []
    for index, sentences in enumerate(split):
        kept = [sentence for sentence in sentences if sentence not in on_style]
        if not kept:
            placements.append(Placement(*matches[sentences[0]]))
            continue
        known = max((matches[text] for text in kept if text in matches), key=itemgetter(1), default=None)
        remark = catalogue.remark(kept, np.array([vectors[sentence] for sentence in kept]))
        placements.append(others.place(index, remark, known))
    return placements


class _OpenGroups:
    """Points outside the catalogue: a comment joins the group that it is most like on average."""

    def __init__(self, capacity: int, dimensions: int, thresholds: Thresholds) -> None:
        self._thresholds = thresholds
        self._founders: list[int] = []
        self._sums = RemarkSums(capacity, dimensions)
        self._sizes = np.zeros(capacity)

    def place(self, index: int, remark: Remark, known: tuple[str, float] | None) -> Placement:
        """`known` is the catalogue's point and score. It wins unless a group clears its threshold by more."""
        count = len(self._founders)
        scores = np.round(self._sums.similarities(remark) / self._sizes[:count], 4)
        lead = known[1] - self._thresholds.known_point_score if known else 0
        if count and scores.max() >= round(self._thresholds.same_point_score + lead, 6):
            group, score = int(scores.argmax()), float(scores.max())
        elif known:
            return Placement(*known)
        else:
            group, score = count, None
            self._founders.append(index)
        self._sums.add(group, remark)
        self._sizes[group] += 1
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
    return [plain(part) for part in _SENTENCE.split(text) if re.search(r"\w", part)] or [text]
