"""Finds names in runs of nouns, with a linear-chain conditional random field.

scripts/fit_name_tagger.py fits the weights. They are whole numbers, so every sum is exact and a sentence
is tagged alike in any batch and on any machine.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from monosashi.text.tokens import PROPER_TAGS, Indices, Mask, Tokens, Word, dictionary, running_total

WEIGHTS_FILE = Path(__file__).with_name("name_weights.npz")
KINDS = ("person", "place", "organisation", "name")
LABEL_COUNT = 1 + 2 * len(KINDS)
"""0 is outside any name; 2k + 1 begins a name of kind k, and 2k + 2 goes on with it."""
SLOT_COUNT = 8

_SCRIPTS = {
    "K": re.compile("[ァ-ヶー・]*[ァ-ヶ][ァ-ヶー・]*"),
    "U": re.compile("[A-Z][A-Z0-9]*"),
    "L": re.compile("[A-Za-zÀ-ɏ][ -~À-ɏ]*"),
    "C": re.compile("[一-龥々ヶ]+"),
    "H": re.compile("[ぁ-ゖー]+"),
    "D": re.compile("[0-9.,]+"),
}
# A word's class: its tag, but for common nouns in katakana (K), in Latin letters (L) or not in the
# dictionary (u), marks that may join the parts of a name (j), and brackets (b).
_CLASSES = "HGPNtnpsvKLujb."
_JOINERS = frozenset("・=-&./+:'_! ")
_IN_RUN = np.array([letter not in "jb." for letter in _CLASSES])
_IS_PROPER = np.array([letter in PROPER_TAGS for letter in _CLASSES])
_TRIGRAMS = (len(_CLASSES),) * 3
_PLACES = (len(_CLASSES), 3, 3, 3, 4)
PATTERN_COUNT = int(np.prod(_TRIGRAMS) + np.prod(_PLACES))


class Weights(NamedTuple):
    attributes: NDArray[np.str_]
    by_attribute: NDArray[np.int16]
    """Attribute × slot × label."""
    by_pattern: NDArray[np.int16]
    """Pattern × label."""
    transitions: NDArray[np.int16]
    """Label before × label. The last row is for the start of a run."""

    @classmethod
    def load(cls) -> Self:
        with np.load(WEIGHTS_FILE) as arrays:
            return cls(**arrays)


class Runs:
    """The tokens that may be part of a name, and what the tagger sees of each."""

    def __init__(self, tokens: Tokens, is_taken: Mask) -> None:
        self._classes = classes = tokens.each(_classes)
        is_noun = _IN_RUN[classes] & ~is_taken
        # A mark joins foreign words alone (マルコ・ルビオ); between places or kanji it makes a list.
        script, is_place = tokens.each(_foreign_scripts), classes == _CLASSES.index("G")
        joins = (
            (classes[1:-1] == _CLASSES.index("j"))
            & is_noun[:-2]
            & is_noun[2:]
            & ~(is_place[:-2] & is_place[2:])
        )
        joins &= np.minimum(script[:-2], script[2:]) > tokens.each(_is_space)[1:-1]
        is_member = is_noun | np.pad(joins, 1)
        self.indices = np.flatnonzero(is_member)
        self._starts = np.flatnonzero(~is_member[self.indices - 1])
        self._lengths = np.diff(self._starts, append=len(self.indices))
        self.firsts = np.repeat(self.indices[self._starts], self._lengths)
        self.lasts = self.firsts + np.repeat(self._lengths, self._lengths) - 1

    def slots(self) -> list[Indices]:
        """Whose attributes count: the token, two either side, its run's last, and those around its run."""
        near = [self.indices + step for step in (0, -1, 1, -2, 2)]
        return [*near, self.lasts, self.firsts - 1, self.lasts + 1]

    def patterns(self) -> list[Indices]:
        """The classes of a token and its neighbours; and its class and place among the run's proper nouns."""
        here, classes = self.indices, self._classes
        proper = running_total(_IS_PROPER[classes])
        place = (
            classes[here],
            proper[here] - proper[self.firsts],
            proper[self.lasts + 1] - proper[here + 1],
            here - self.firsts,
            self.lasts - here,
        )
        return [
            np.ravel_multi_index((classes[here - 1], classes[here], classes[here + 1]), _TRIGRAMS),
            np.ravel_multi_index(place, _PLACES, mode="clip") + np.prod(_TRIGRAMS),
        ]

    @cached_property
    def steps(self) -> list[Indices]:
        """Positions in `indices` of every run's first token, then of every second one, and so on."""
        steps, starts, lengths = [], self._starts, self._lengths
        while len(starts):
            steps.append(starts)
            starts, lengths = starts[lengths > 1] + 1, lengths[lengths > 1] - 1
        return steps


class Name(NamedTuple):
    first: int
    stop: int
    kind: str


class Tagger:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._rows = {attribute: row for row, attribute in enumerate(weights.attributes.tolist())}
        self._transitions = np.where(allowed_transitions(), weights.transitions.astype(np.int32), -(10**6))

    def find(self, tokens: Tokens, is_taken: Mask) -> Iterator[Name]:
        """The names among the tokens that are not taken, in order."""
        runs = Runs(tokens, is_taken)
        by_word = tokens.table(self._word_scores)
        scores = np.zeros((len(runs.indices), LABEL_COUNT), np.int32)
        for slot, indices in enumerate(runs.slots()):
            scores += by_word.reshape(-1, LABEL_COUNT).take(tokens.rows[indices] * SLOT_COUNT + slot, axis=0)
        for patterns in runs.patterns():
            scores += self._weights.by_pattern.take(patterns, axis=0)
        labels = self._best_labels(scores, runs.steps)
        begins = np.flatnonzero(labels % 2)
        ends = np.append(np.flatnonzero((labels % 2 == 1) | (labels == 0)), len(labels))
        lasts = ends[np.searchsorted(ends, begins, side="right")] - 1
        return map(
            Name,
            runs.indices[begins].tolist(),
            (runs.indices[lasts] + 1).tolist(),
            np.array(KINDS)[labels[begins] // 2].tolist(),
        )

    def _best_labels(self, scores: NDArray[np.int32], steps: list[Indices]) -> Indices:
        """Viterbi's algorithm, over all runs at once."""
        between = self._transitions[:-1]
        for number, step in enumerate(steps):
            if number == 0:
                scores[step] += self._transitions[-1]
            else:
                before = scores[step - 1].T[:, :, None]
                scores[step] += (before + between[:, None, :]).max(axis=0)
        labels = scores.argmax(axis=1)
        for step in steps[:0:-1]:
            labels[step - 1] = (scores[step - 1] + between.T[labels[step]]).argmax(axis=1)
        return np.asarray(labels)

    def _word_scores(self, words: Sequence[Word]) -> NDArray[np.int16]:
        rows = [[self._rows[a] for a in attributes(word) if a in self._rows] for word in words]
        weights = self._weights.by_attribute[list(chain.from_iterable(rows))]
        return np.add.reduceat(weights, running_total([len(own) for own in rows])[:-1], dtype=np.int16)


def allowed_transitions() -> Mask:
    """A name can only go on from its own beginning."""
    before, label = np.indices((LABEL_COUNT + 1, LABEL_COUNT))
    return np.asarray((label % 2 == 1) | (label == 0) | (before == label) | (before == label - 1))


def attributes(word: Word) -> list[str]:
    """What the tagger knows of a word. Digits and letters of either width are alike to it."""
    text = unicodedata.normalize("NFKC", word.surface)
    part = "-".join(word.part_of_speech)
    if word.tag == "n":
        return ["any", f"part={part}", f"digits={text.isascii()}"]
    shape = _script(text) + "?" * word.is_unknown
    found = ["any", f"word={text}", f"part={part}", f"shape={shape}{word.tag}"]
    if word.tag != ".":
        homonyms = {entry.part_of_speech()[1:3] for entry in dictionary().lookup(word.surface)}
        found += [f"length={shape}{min(len(text), 7)}", f"end={text[-1:]}", f"ending={text[-2:]}"]
        found += [f"start={text[:1]}"]
        found += sorted(f"also={word.tag}{kind}" for minor, kind in homonyms if minor == "固有名詞")
        found += [f"common={word.tag}"] * any(minor == "普通名詞" for minor, _ in homonyms)
    return found


def _script(text: str) -> str:
    return next((name for name, pattern in _SCRIPTS.items() if pattern.fullmatch(text)), "M")


def _class(word: Word) -> str:
    text, major = unicodedata.normalize("NFKC", word.surface), word.part_of_speech[0]
    if text in _JOINERS:
        return "j"
    if word.tag in "HGPnps":
        return word.tag
    if (script := _script(text)) in "KUL":
        return "K" if script == "K" else "L"
    if word.part_of_speech[1].startswith("括弧"):
        return "b"
    if word.tag == "." or major in ("動詞", "形容詞"):
        return "."
    return "u" if word.is_unknown else word.tag


def _classes(words: Sequence[Word]) -> NDArray[np.uint8]:
    return np.array([_CLASSES.index(_class(word)) for word in words], np.uint8)


def _is_space(words: Sequence[Word]) -> Mask:
    return np.array([word.surface.isspace() for word in words])


def _foreign_scripts(words: Sequence[Word]) -> NDArray[np.uint8]:
    """1 for katakana, which any mark but a space may join; 2 for Latin letters and digits."""
    levels = {"K": 1, "U": 2, "L": 2, "D": 2}
    return np.array(
        [levels.get(_script(unicodedata.normalize("NFKC", word.surface)), 0) for word in words], np.uint8
    )
