"""Japanese for the sentences that a release holds in English, such as findings and next steps.

A messages.yml maps each English sentence to its translation, with `{name}` where a value stands. In the
Japanese, `{name:GROUP}` puts a code into the words of that group of terms, and `{name:message}` translates
a part that is itself such a sentence. The tables keep their English, so any release is served.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

import yaml

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
_JOINTS = ("; ", " and ", ", ")
_LONGEST = 2000  # matching is not linear, and a user's text may be of any length


class Messages:
    def __init__(self, files: Iterable[Path], term: Callable[[str, str], str | None]) -> None:
        self.sentences: dict[str, str] = {}
        for path in files:
            self.sentences |= yaml.safe_load(path.read_text(encoding="utf-8"))
        most_specific_first = sorted(self.sentences, key=lambda english: -len(PLACEHOLDER.sub("", english)))
        self._patterns = [(_pattern(english), self.sentences[english]) for english in most_specific_first]
        self._term = term
        self.japanese = lru_cache(maxsize=10_000)(self._translate)

    def _translate(self, text: str) -> str | None:
        """None unless the whole of it is known."""
        if len(text) > _LONGEST:
            return None
        for joint in (joint for joint in _JOINTS if joint in text):
            parts = [self.japanese(part) for part in text.split(joint)]
            if all(parts):
                return "、".join(map(str, parts))
        for pattern, japanese in self._patterns:
            if (match := pattern.fullmatch(text)) and (filled := self._filled(japanese, match)):
                return filled
        return None

    def _filled(self, japanese: str, match: re.Match[str]) -> str | None:
        values = {name: self._value(match[name], group) for name, group in PLACEHOLDER.findall(japanese)}
        if None in values.values():
            return None
        return PLACEHOLDER.sub(lambda place: str(values[place[1]]), japanese)

    def _value(self, text: str, group: str) -> str | None:
        if group == "message":
            return self.japanese(text)
        if not group:
            return text
        words = [str(self._term(code, group)) for code in text.split(" or ")]
        return (" または " if words[0].isascii() else "または").join(words)


def _pattern(english: str) -> re.Pattern[str]:
    """A placeholder called `n`, `n2` and so on takes only a number."""
    first, *rest = PLACEHOLDER.split(english)
    parts = [re.escape(first)]
    for name, following in zip(rest[::3], rest[2::3], strict=True):
        value = r"-?[\d.,]*\d" if re.fullmatch(r"n\d?", name) else ".+?"
        parts += [f"(?P<{name}>{value})", re.escape(following)]
    return re.compile("".join(parts), re.DOTALL)
