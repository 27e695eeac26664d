"""Finds figures with their units: money, dates, shares, counts."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from monosashi.core.numerals import DIGITS, ERA_OFFSETS, FROM_TO
from monosashi.text.facts.figure_extents import (
    CUT,
    FULL_YEAR,
    LARGE_UNITS,
    NUMBER,
    SMALL_NUMERALS,
    SOME,
    cut_of,
    is_readable,
    is_unit,
    with_ranges_joined,
)
from monosashi.text.facts.lexicon import Lexicon, Span, pattern_of
from monosashi.text.tokens import PROPER_TAGS, Mask, Tokens, Word

FIGURE_KINDS = frozenset(("date", "money", "share", "ordinal", "count", "duration", "number"))
_SMALL = f"[{SMALL_NUMERALS}]{{1,5}}"
_SMALL_RANGE = f"{_SMALL}(?:[、，〜～~―]{_SMALL})?"
_MONTH_DAY = rf"{_SMALL_RANGE} ?月(?: ?{_SMALL_RANGE} ?日)?"
_ERA_YEAR = rf"(?:{'|'.join(ERA_OFFSETS)}) ?(?:元|{_SMALL_RANGE})"
_SHORT_YEAR = "[〇一二三四][〇一二三四五六七八九]"  # 二四年; 24 years would be 二十四年
_YEAR = rf"{_ERA_YEAR}|{FULL_YEAR}(?:[、〜～~―]{FULL_YEAR})?|[一二]?千{_SMALL}|{_SHORT_YEAR}"
_DATE = rf"(?:{_YEAR}) ?(?:年度|年(?!代|間)(?: ?{_MONTH_DAY})?)|{_MONTH_DAY}"
_TIME = rf"(?:午[前後])?{_SMALL}時(?!間)(?:{_SMALL}分|半)?"
# An era may be cut short: the dictionary reads 平成元年 as the name 平 成元.
_OPENING = re.compile(
    rf"[{SMALL_NUMERALS}第]|[{SOME}](?:$|[十百千{LARGE_UNITS}])|午[前後]|"
    rf"{'|'.join(f'{era}?$|{era}' for era in ERA_OFFSETS)}"
)
_LAST_NUMERALS = re.compile(f"(?:[二三四五六七八九]?[十百千].|[{DIGITS}](?:[十百千]|・[{DIGITS}]))$")
_FEW = re.compile("第?.(?:、.)*")
_UP_TO = re.compile(f"(?:{FROM_TO})[{SMALL_NUMERALS}]")
_CODE = re.compile("[A-Za-zＡ-Ｚａ-ｚ][0-9０-９]")
_LONGEST_UNIT = 4
_LONG_NUMBER = re.compile(rf"[{DIGITS}]{{3}}|[0-9０-９]{{2}}|.*[.．・]|.、[{DIGITS}]{{3}}")


class FigureFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        pattern = partial(pattern_of, lexicon)
        ordinal, duration = pattern("ordinal_unit"), pattern("duration_unit")
        # The kind is the name of the last group, up to any underscore.
        self._figure = re.compile(
            rf"(?P<date>{_DATE})"
            rf"|(?P<ordinal_marked>(?:第 ?{NUMBER} ?|{_ERA_YEAR}){ordinal}|{_TIME})"
            rf"|(?P<bare_marked>第{NUMBER})"
            rf"|{NUMBER}(?: ?(?:"
            rf"(?P<money>{pattern('money_unit')}(?:(?<=円){_SMALL}銭)?)"
            rf"|(?P<share>分の{NUMBER}|{pattern('share_unit')}(?:(?<=割)[{DIGITS}]分(?:[{DIGITS}]厘)?)?)"
            rf"|(?P<ordinal>{ordinal})"
            rf"|(?P<count>{pattern('count_unit')})"
            rf"|(?P<duration>{duration}(?:{NUMBER} ?{duration})?)"
            rf")|(?P<bare>))"
        )
        self._idiom = re.compile(pattern("idiom"), re.MULTILINE)
        self._enumerator = re.compile(pattern("enumerator"))
        self._numbered = re.compile(pattern("numbered_thing"))

    def find(self, tokens: Tokens) -> Iterator[Span]:
        """In order. A figure starts where a token does: 統一 holds none."""
        return with_ranges_joined(self._single_figures(tokens), tokens.text)

    def _single_figures(self, tokens: Tokens) -> Iterator[Span]:
        text, openings = tokens.text, np.flatnonzero(tokens.each(_opens_figure))
        starts, limits = tokens.offsets[openings].tolist(), tokens.sentence_ends(openings).tolist()
        end = 0
        for first, start, limit in zip(openings.tolist(), starts, limits, strict=True):
            if start < end or not (match := self._readable(tokens, first, start, limit)):
                continue
            if start > end and text[start - 1] in "二三四五六七八九十百千・":
                match = self._from_word_before(text, end, match)
            start, end = match.span()
            # 何億円 asks for a figure, and gives none.
            if text[start] in "何幾":
                continue
            if self._idiom.match(text, start, limit) and not _UP_TO.match(text, end):  # 一人から三人
                continue
            if span := self._span(tokens, first, match):
                yield span if is_readable(match[0]) else span._replace(kind="number")

    def _readable(self, tokens: Tokens, first: int, start: int, limit: int) -> re.Match[str] | None:
        """The longest figure from `start` that does not run on into the next number of a list."""
        match = self._figure.match(tokens.text, start, limit)
        while match and CUT.search(match[0]):
            is_label = match.lastgroup == "bare_marked" or self._numbered.fullmatch(
                tokens.word(first - 1).surface
            )
            if (cut := cut_of(match, _kind(match), tokens, first, is_label=bool(is_label))) is None:
                break
            match = self._figure.match(tokens.text, start, cut)
        if match and match[0][0] in SOME and not is_readable(match[0]):
            return None  # the 数 of 児童数百二十人
        return match

    def _from_word_before(self, text: str, earliest: int, match: re.Match[str]) -> re.Match[str]:
        """The dictionary may give a number's beginning to the word before: 約四 十台, 今一 ・ 三兆円."""
        start, end = match.span()
        beginning = _LAST_NUMERALS.search(text, max(earliest, start - 2), start + 1)
        longer = beginning and self._figure.fullmatch(text, beginning.start(), end)
        return longer if longer and is_readable(longer[0]) else match

    def _span(self, tokens: Tokens, first: int, match: re.Match[str]) -> Span | None:
        (start, end), kind, tag = match.span(), _kind(match), tokens.tags[first]
        following = tokens.first_from(first, end)
        is_whole = tokens.offsets[following] == end
        if kind == "bare":
            if not is_whole or tokens.tags[following - 1] != "n" or _CODE.match(tokens.text, start - 1):
                return None  # 一緒; the 7 of G7
            return self._unlisted(Span(start, end, kind), match[0], tokens.word(following))
        # The dictionary takes some long numerals for names, and 八戸 is one.
        if tag == "n" or end - start > 3 or (is_whole and (kind == "date" or tag not in PROPER_TAGS)):
            return Span(start, end, kind)
        return None

    def _unlisted(self, span: Span, number: str, following: Word) -> Span | None:
        """A number with none of the lexicon's units. It is an amount only if it is large: 百三万の壁."""
        if len(number) > 1 and number[-1] in LARGE_UNITS:
            return span._replace(kind="count")
        if self._enumerator.fullmatch(following.surface) and _FEW.fullmatch(number):
            return None
        if number != "一" and is_unit(following):
            return Span(span.start, span.end + len(following.surface), "number")
        return span._replace(kind="number") if _LONG_NUMBER.match(number) else None


def _kind(figure: re.Match[str]) -> str:
    return str(figure.lastgroup).partition("_")[0]


def _opens_figure(words: Sequence[Word]) -> Mask:
    return np.array([_OPENING.match(word.surface) is not None for word in words])
