"""The fixed word frequencies behind word weights and whitening.

They ship with the package and are never fitted on the loaded minutes. So new minutes cannot move an old
vector, and later speech cannot leak into an earlier question's novelty. scripts/fit_reference_words.py
rebuilds the file.
"""

import csv
import math
from collections.abc import Iterable
from functools import cache
from pathlib import Path

REFERENCE_FILE = Path(__file__).parent / "reference_words.csv"
_SENTENCES = 300


@cache
def reference_shares() -> dict[str, float]:
    """For the commonest words, the share of sentences that hold them."""
    with REFERENCE_FILE.open(encoding="utf-8", newline="") as stream:
        return {row["word"]: int(row["per_million_sentences"]) / 1e6 for row in csv.DictReader(stream)}


def reference_sentences() -> list[str]:
    """Set phrases of the Diet, filled with the commonest words."""
    words = list(reference_shares())[: 4 * _SENTENCES]
    endings = ("について伺います。", "が重要だと考えております。", "を進めてまいります。")
    return [
        "{}の{}では、{}と{}".format(*words[index::_SENTENCES]) + endings[index % len(endings)]
        for index in range(_SENTENCES)
    ]


def word_weights(words: Iterable[str]) -> list[float]:
    """Inverse document frequency. A word too rare to be listed weighs as the rarest listed one."""
    weights, rarest = _weights()
    return [weights.get(word, rarest) for word in words]


@cache
def _weights() -> tuple[dict[str, float], float]:
    weights = {word: -math.log(share) for word, share in reference_shares().items()}
    return weights, max(weights.values())
