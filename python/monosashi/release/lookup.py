"""Finds the id that a user means by a typed name."""

import unicodedata
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from monosashi.errors import UsageError

_SUGGESTION_COUNT = 5
_MIN_LIKENESS = 0.4  # two characters of a four-character name are enough
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def resolve(kind: str, typed: str, aliases: Mapping[str, Sequence[str]]) -> list[str]:
    """The ids that `typed` can mean. Raises, with suggestions, if there is none.

    `aliases` gives each id's other names.
    """
    if typed in aliases:
        return [typed]
    key = folded(typed)
    spellings = {id_: {folded(name) for name in (id_, *names)} for id_, names in sorted(aliases.items())}
    if found := [id_ for id_, names in spellings.items() if key in names]:
        return found
    if not aliases:
        raise UsageError(f"The release has no {kind} {typed!r}, nor any other.")
    likeness = {id_: max(_likeness(key, name) for name in names) for id_, names in spellings.items()}
    ranked = sorted(likeness, key=lambda id_: -likeness[id_])[:_SUGGESTION_COUNT]
    near = [id_ for id_ in ranked if likeness[id_] >= _MIN_LIKENESS]
    hint = f"The nearest: {', '.join(near)}." if near else f"It has, for example, {', '.join(ranked)}."
    raise UsageError(f"The release has no {kind} {typed!r}. {hint}")


def resolve_one(kind: str, typed: str, aliases: Mapping[str, Sequence[str]]) -> str:
    found = resolve(kind, typed, aliases)
    if len(found) > 1:
        shown = ", ".join(found[:_SUGGESTION_COUNT]) + (", …" if len(found) > _SUGGESTION_COUNT else "")
        raise UsageError(f"{typed!r} fits {len(found)} {kind}s. Name one of them: {shown}")
    return found[0]


def folded(name: str) -> str:
    """The name without spaces, in one width and case, and with all kana as hiragana."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split()).translate(_KATAKANA_TO_HIRAGANA)


def _likeness(typed: str, name: str) -> float:
    """How alike two names are. One that contains what was typed, such as a surname, ranks highest."""
    return (typed in name) + SequenceMatcher(None, typed, name).ratio()
