"""The one rule for what may go into the user's cache folder, which outlives every data and output folder."""

import csv
from functools import cache

from monosashi.paths import SEEDS
from monosashi.text.reference import reference_sentences, reference_shares
from monosashi.text.tokens import dictionary

_LONGEST_WORD = 40  # Sudachi refuses very long input


def is_public(text: str) -> bool:
    """Whether `text` is a word of the dictionary, or a text that ships with Monosashi.

    Being one token is not enough: Sudachi leaves any unknown run of katakana or letters in one piece, and
    that can be a whole sentence or an address.
    """
    return (
        text in reference_shares()
        or (len(text) <= _LONGEST_WORD and len(dictionary().lookup(text)) > 0)
        or text in _shipped_sentences()
    )


@cache
def _shipped_sentences() -> frozenset[str]:
    """From the seed's own file, because the examples that `parameters/` adds are the user's."""
    from monosashi.domains.feedback.catalogue import KnownPoint  # slow to import, and seldom needed

    with (SEEDS / "feedback/feedback_points.csv").open(encoding="utf-8", newline="") as stream:
        points = [KnownPoint(row["point"], row["cues"], row["examples"]) for row in csv.DictReader(stream)]
    return frozenset([*reference_sentences(), *(text for point in points for text in point.sentences)])
