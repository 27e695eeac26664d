"""The one rule for what may go into the user's cache folder, which outlives every data and output folder."""

from collections.abc import Container

from monosashi.core.fingerprints import fingerprint
from monosashi.text.tokens import dictionary
from monosashi.text.vectors.reference import reference_shares

_LONGEST_WORD = 40  # Sudachi refuses very long input


def public_key(text: str, shipped: Container[str] = ()) -> str | None:
    """What `text` is filed under, or None if it is private.

    A dictionary word is filed under itself. Being one token is not enough: Sudachi leaves any unknown run of
    katakana or letters in one piece, and that can be a whole sentence or an address.

    A sentence of `shipped`, which comes with Monosashi, is filed under its fingerprint, so that whoever
    searches the folder for a stock remark of theirs does not find our copy.
    """
    if text in reference_shares() or (len(text) <= _LONGEST_WORD and len(dictionary().lookup(text))):
        return text
    return fingerprint(text) if text in shipped else None
