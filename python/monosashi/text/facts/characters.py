"""Characters and pairs of characters as whole numbers, and how telling each one is.

They match where words do not: 無給 with 有給, a compound that the dictionary cuts in two ways, a quoted
phrase. Like the word weights, theirs are fixed; scripts/fit_reference_characters.py rebuilds the file.
"""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow import compute

REFERENCE_FILE = Path(__file__).parent / "reference_characters.csv"
Numbers = NDArray[np.int64]
_BITS = 16
_MASK = (1 << _BITS) - 1


class Occurrences(NamedTuple):
    """Which sentence holds which term, once for each time that it does."""

    sentences: Numbers
    terms: Numbers


def characters_and_pairs(texts: pa.Array) -> tuple[Occurrences, Occurrences]:
    """Assemblies print ５, 5 or 五 and ，or 、, so those count as one."""
    points = np.frombuffer("".join(texts.to_pylist()).encode("utf-32-le"), np.uint32)
    characters = _folding()[points & _MASK]
    sentences = np.repeat(np.arange(len(texts)), compute.utf8_length(texts).to_numpy())
    is_inside = sentences[:-1] == sentences[1:]
    pairs = (characters[:-1] << _BITS | characters[1:])[is_inside]
    return Occurrences(sentences, characters), Occurrences(sentences[1:][is_inside], pairs)


def spelling(term: int) -> str:
    return "".join(chr(point) for point in divmod(term, 1 << _BITS) if point)


def term_weights(terms: Numbers) -> NDArray[np.float64]:
    """Inverse document frequency. An unlisted term weighs as the rarest listed one."""
    listed, weights = _reference()
    rows = np.searchsorted(listed, terms).clip(max=len(listed) - 1)
    return np.asarray(np.where(listed[rows] == terms, weights[rows], weights.max()))


@cache
def _reference() -> tuple[Numbers, NDArray[np.float64]]:
    with REFERENCE_FILE.open(encoding="utf-8", newline="") as stream:
        rows = sorted(
            (int.from_bytes(row["term"].encode("utf-16-be")), int(row["per_million_sentences"]))
            for row in csv.DictReader(stream)
        )
    terms, counts = np.array(rows, np.int64).T
    return terms.copy(), -np.log(counts / 1e6)


@cache
def _folding() -> Numbers:
    folded = np.arange(_MASK + 1, dtype=np.int64)
    folded[ord("！") : ord("～") + 1] -= ord("！") - ord("!")
    for plain, usual in zip("0123456789,.", "〇一二三四五六七八九、・", strict=True):
        folded[folded == ord(plain)] = ord(usual)
    return folded
