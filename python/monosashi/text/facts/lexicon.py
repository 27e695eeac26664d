"""The vocabulary that finding facts takes from seeds/parliament/fact_lexicon.csv, and what it finds."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

Lexicon = Mapping[str, str]
"""Maps each role of the seed to one regular expression."""


class Span(NamedTuple):
    start: int
    end: int
    kind: str


def pattern_of(lexicon: Lexicon, role: str) -> str:
    """A role with no entry matches nothing."""
    return f"(?:{lexicon.get(role) or '(?!)'})"


def from_entries(entries: Iterable[tuple[str, str, str]]) -> Lexicon:
    """From rows of `entry, role, pattern`. A role's patterns are tried in the order of their entries."""
    alternatives: dict[str, list[str]] = {}
    for _, role, pattern in sorted(entries):
        alternatives.setdefault(role, []).append(f"(?:{pattern})")
    return {role: "|".join(patterns) for role, patterns in alternatives.items()}
