"""Japanese for the sentences that a release holds in English, such as findings and next steps.

A messages.yml maps each English sentence to its translation, with `{name}` where a value stands. The tables
keep their English, so any release is served. In the Japanese, a value may be treated further:

    {name:GROUP}      a code, put into the words of that group of terms
    {name:any GROUP}  such codes joined by "or"; without a group they stay as they are
    {name:message}    itself a sentence, without which the whole is not translated
    {name:as KIND}    a phrase of that kind, or else left as it is

A kind is a heading in the file. Its phrases are tried only where that kind of text stands, and no others are
tried there. So a user's question that begins with "cell" is not taken for a place in a workbook.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w ]+))?\}")
_JOINT = re.compile("; | and |, ")
_SENTENCE_ENDS = ("です", "ます", "ません", "ました", "ください", "ませんか")
_LONGEST = 1000  # matching is not linear, and a user's text may be of any length


class _Reading(NamedTuple):
    japanese: str
    kept: int
    """How many letters it leaves as they were."""


class _Phrase(NamedTuple):
    clue: str
    """Its longest run of fixed words, which spares most texts the patterns."""
    patterns: list[re.Pattern[str]]
    japanese: str


class Messages:
    def __init__(self, files: Iterable[Path], term: Callable[[str, str], str | None]) -> None:
        self.kinds: dict[str, dict[str, str]] = defaultdict(dict)
        """The translations under each heading. Those under none are of the kind "message"."""
        for path in files:
            for key, value in yaml.safe_load(path.read_text(encoding="utf-8")).items():
                kind, phrases = (key, value) if isinstance(value, dict) else ("message", {key: value})
                self.kinds[kind] |= phrases
        self._term = term
        self._phrases = lru_cache(self._compiled)
        self._read = lru_cache(maxsize=10_000)(self._best)

    def japanese(self, text: str, kind: str) -> str | None:
        """None unless the whole of it is known."""
        reading = self._read(text, kind) if len(text) <= _LONGEST else None
        return reading.japanese if reading else None

    def _compiled(self, kind: str) -> list[_Phrase]:
        """A value may hold the words that follow it, so its shortest and its longest extent are tried."""
        phrases = [
            _Phrase(
                max(PLACEHOLDER.split(english)[::3], key=len),
                [_pattern(english, japanese, extent) for extent in ("+?", "+")],
                japanese,
            )
            for english, japanese in self.kinds[kind].items()
        ]
        return sorted(phrases, key=lambda phrase: -len(phrase.clue))  # of equal readings, the first counts

    def _best(self, text: str, kind: str) -> _Reading | None:
        """The reading that accounts for the most of it: as one phrase, or as a list of several."""
        readings = list(self._wholes(text, kind))
        for joint in _JOINT.finditer(text):
            first = min(self._wholes(text[: joint.start()], kind), key=_kept, default=None)
            if first and (rest := self._read(text[joint.end() :], kind)):
                mark = "。" if first.japanese.endswith(_SENTENCE_ENDS) else "、"
                readings.append(_Reading(first.japanese + mark + rest.japanese, first.kept + rest.kept))
                break
        return min(readings, key=_kept, default=None)

    def _wholes(self, text: str, kind: str) -> Iterator[_Reading]:
        for clue, patterns, japanese in self._phrases(kind):
            for pattern in patterns if clue in text else ():
                if (match := pattern.fullmatch(text)) and (reading := self._filled(japanese, match)):
                    yield reading

    def _filled(self, japanese: str, match: re.Match[str]) -> _Reading | None:
        values: dict[str, _Reading] = {}
        for name, treatment in PLACEHOLDER.findall(japanese):
            if (value := self._value(match[name], *treatment.split())) is None:
                return None
            values[name] = value
        filled = PLACEHOLDER.sub(lambda place: values[place[1]].japanese, japanese)
        return _Reading(filled, sum(map(_kept, values.values())))

    def _value(self, text: str, how: str = "", group: str = "") -> _Reading | None:
        if how == "message":
            return self._read(text, how)
        if how == "as":
            return self._read(text, group) or _Reading(text, _letters(text))
        if how == "any":
            words = [str(self._term(code, group)) if group else code for code in text.split(" or ")]
            return _Reading((" または " if words[0].isascii() else "または").join(words), _letters(text))
        return _Reading(str(self._term(text, how)) if how else text, _letters(text))


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _kept(reading: _Reading) -> int:
    return reading.kept


def _pattern(english: str, japanese: str, extent: str) -> re.Pattern[str]:
    """A placeholder called `n`, `n2` and so on takes only a number.

    A value at the very end takes no "; ", or it would pass a further, unknown phrase off as a value.
    """
    first, *rest = PLACEHOLDER.split(english)
    parts = [re.escape(first)]
    for name, following in zip(rest[::3], rest[2::3], strict=True):
        if re.fullmatch(r"n\d?", name):
            value = r"-?[\d.,]*\d(?:e[+-]\d+)?"
        else:
            is_bounded = following or f"{{{name}:message}}" in japanese
            value = ("." if is_bounded else "(?:(?!; ).)") + extent
        parts += [f"(?P<{name}>{value})", re.escape(following)]
    return re.compile("".join(parts), re.DOTALL)
