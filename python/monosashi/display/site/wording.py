"""The report's two languages, and how it writes numbers."""

from collections.abc import Iterable
from decimal import Decimal
from enum import StrEnum
from pathlib import Path

import yaml

from monosashi.display.site.messages import Messages

Number = float | Decimal | None
_MAX_DIGITS = 8


class Language(StrEnum):
    JA = "ja"
    EN = "en"


def digits_apart(ends: Iterable[Number], median: Number, digits: int) -> int:
    """The fewest decimals, at least `digits`, at which an interval's ends print unlike the median.

    An end that equals the median is left out.
    """
    if median is None:
        return digits
    others = [end for end in ends if end is not None and abs(float(end) - float(median)) > 10**-_MAX_DIGITS]
    while any(round(end, digits) == round(median, digits) for end in others):
        digits += 1
    return digits


class Wording:
    def __init__(
        self, language: Language, term_files: Iterable[Path], message_files: Iterable[Path] = ()
    ) -> None:
        """Each of `term_files` gives groups of the release's codes in plain words: [English, Japanese]."""
        self.language = language
        self.terms: dict[str, dict[str, list[str]]] = {}
        for path in term_files:
            for group, terms in yaml.safe_load(path.read_text(encoding="utf-8")).items():
                self.terms.setdefault(group, {}).update(terms)
        self.messages = Messages(message_files, self.term)
        self.no_evidence = self.text("no evidence", "根拠なし")

    def text(self, english: str, japanese: str, /, **values: object) -> str:
        """The sentence in the report's language, with `values` filled in.

        Each sentence stands beside its translation, so that neither can be forgotten.
        """
        chosen = japanese if self.language is Language.JA else english
        if not values:
            return chosen
        return chosen.format(
            **{name: f"{value:,}" if isinstance(value, int) else value for name, value in values.items()}
        )

    def term(self, code: object, group: str) -> str | None:
        """A code of the release in plain words. One that the user added stays as it is."""
        if code is None:
            return None
        pair = self.terms[group].get(str(code))
        return self.text(*pair) if pair else str(code)

    def message(self, text: str, kind: str = "message") -> str | None:
        """An English sentence of the release in the report's language, or None if it has no translation."""
        return self.messages.japanese(text, kind) if self.language is Language.JA else text

    def group(self, group: str) -> dict[str, str]:
        """Every code of a group in plain words, in the order of its file."""
        return {code: self.text(*pair) for code, pair in self.terms[group].items()}

    def number(self, value: Number, digits: int = 0, is_signed: bool = False) -> str:
        if value is None:
            return self.no_evidence
        if value and abs(value) < 0.5 * 10**-digits:  # rounding would pass it off as 0
            return "≈0"
        return f"{value or 0:{'+' if is_signed and value else ''},.{digits}f}".replace("-", "−")

    def exact(self, value: Number) -> str:
        """A mark or rating as it was given, without trailing zeros."""
        if value is None:
            return self.no_evidence
        return f"{value:,.6f}".rstrip("0").rstrip(".").replace("-", "−")

    def percent(self, share: Number) -> str:
        return self.no_evidence if share is None else f"{self.number(share * 100)}%"
