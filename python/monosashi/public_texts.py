"""The one rule for what may go into the user's cache folder, which outlives every data and output folder."""

import csv
from functools import cache

from monosashi.fingerprints import digest
from monosashi.paths import SEEDS
from monosashi.text.reference import reference_sentences, reference_shares
from monosashi.text.tokens import dictionary

_LONGEST_WORD = 40  # Sudachi refuses very long input


def public_key(text: str) -> str | None:
    """What `text` is filed under: a dictionary word under itself, a sentence that we ship under a digest.

    Anything else is private, and gets None. Being one token is not enough: Sudachi leaves any unknown run of
    katakana or letters in one piece, and that can be a whole sentence or an address.
    """
    if text in reference_shares() or (len(text) <= _LONGEST_WORD and len(dictionary().lookup(text))):
        return text
    return _sentence_keys().get(text)


@cache
def _sentence_keys() -> dict[str, str]:
    """Digests, so that whoever searches the folder for a stock remark of theirs does not find our copy."""
    keys = {text: digest([text]) for text in _shipped_sentences()}
    return keys | {key: key for key in keys.values()}


def _shipped_sentences() -> list[str]:
    """From the seed's own file, because the examples that `parameters/` adds are the user's."""
    from monosashi.domains.feedback.catalogue import KnownPoint  # slow to import, and seldom needed

    with (SEEDS / "feedback/feedback_points.csv").open(encoding="utf-8", newline="") as stream:
        points = [KnownPoint(row["point"], row["cues"], row["examples"]) for row in csv.DictReader(stream)]
    return [*reference_sentences(), *(text for point in points for text in point.sentences)]
