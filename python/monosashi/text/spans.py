"""Finds figures and names in a tokenised sentence. The vocabulary comes from seeds/."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from monosashi.numerals import ERA_OFFSETS, NUMERALS, parse_integer
from monosashi.text.tokens import PROPER_TAGS, Tokens

_DIGITS = "0-9０-９〇一二三四五六七八九"
_NUMBER = rf"[{NUMERALS}][{NUMERALS}万億兆]*(?:[・.．,，][{_DIGITS}]+[万億兆]?)*"
_SMALL = f"[{NUMERALS}]{{1,5}}"
_MONTH_DAY = rf"{_SMALL}月(?:{_SMALL}日)?"
_ERA_YEAR = rf"(?:{'|'.join(ERA_OFFSETS)})(?:元|{_SMALL})"
_SHORT_YEAR = "[〇一二三四][〇一二三四五六七八九]"  # 二四年; 24 years would be 二十四年
_YEAR = rf"{_ERA_YEAR}|[12１２一二][{_DIGITS}]{{3}}|[一二]?千{_SMALL}|{_SHORT_YEAR}"
_DATE = rf"(?:{_YEAR})(?:年度|年(?:{_MONTH_DAY})?)|{_MONTH_DAY}"
_NOUN_RUN = re.compile(r"p?[HGPN](?:[HGPNsp]|d(?=[HGPN]))*")
_PROPER_RUN = re.compile(r"H+|[GP]+")
_PROPER_KINDS = {"H": "person", "G": "place", "P": "name"}
_HEAD_KINDS = ("law", "organisation", "measure")
# The official titles of acts and bills, which are phrases and not compounds.
_AMENDING = re.compile(r"等?の一部を改正する(?:等の)?法律案?")
_DESCRIPTIVE_END = re.compile(r"に関する(?:法律|特別措置法)案?")
_DESCRIPTIVE_START = re.compile(
    r"(?:[一-龥ァ-ヶー・]++(?:のための|の|(?<=及)び|(?<=並)びに|(?<=又)は|における|に対する|による|に係る))*[一-龥ァ-ヶー・]++$"
)
_TITLE_LENGTH = 80
_NOT_IN_A_NAME = frozenset(("・", "等", "御", "お", "元", "前", "現", "今"))
_NEVER = "(?!)"


class Span(NamedTuple):
    start: int
    end: int
    kind: str


class SpanFinder:
    """`lexicon` maps each role of seeds/parliament/fact_lexicon.csv to one regular expression."""

    def __init__(self, lexicon: Mapping[str, str]) -> None:
        def pattern(role: str) -> str:
            return f"(?:{lexicon.get(role) or _NEVER})"

        self._figure = re.compile(
            rf"(?P<date>{_DATE})"
            rf"|(?P<money>{_NUMBER}{pattern('money_unit')})"
            rf"|(?P<share>{_NUMBER}(?:分の{_NUMBER}|{pattern('share_unit')}))"
            rf"|(?P<ordinal>第?{_NUMBER}{pattern('ordinal_unit')})"
            rf"|(?P<count>{_NUMBER}{pattern('count_unit')})"
            rf"|(?P<duration>(?:{_NUMBER}{pattern('duration_unit')}){{1,2}})"
            rf"|(?P<bare>{_NUMBER})"
        )
        self._idiom = re.compile(pattern("idiom"))
        self._address = re.compile(pattern("address"))
        self._generic = re.compile(pattern("generic_name"))
        self._head = re.compile("|".join(f"(?P<{kind}>{pattern(f'{kind}_head')})$" for kind in _HEAD_KINDS))
        self._not_head = re.compile(f"{pattern('not_head')}$")
        self._head_kinds: dict[str, str | None] = {}

    def find(self, sentence: str, tokens: Tokens) -> list[Span]:
        """Spans that do not overlap, in order. Of two that would, the earlier and longer one stays."""
        offsets = tokens.offsets()
        found = [*self._figures(sentence, tokens, offsets), *self._names(sentence, tokens, offsets)]
        kept: list[Span] = []
        measures = [span for span in found if span.kind == "measure"]
        for span in sorted(found, key=lambda span: (span.start, -span.end, span.kind != "law")):
            if span.kind != "measure" and (not kept or kept[-1].end <= span.start):
                kept.append(span)
        # A named measure is no fact, so it must not hide the place or figure inside it.
        laws = [span for span in kept if span.kind == "law"]
        return sorted(
            kept + [m for m in measures if not any(m.start < s.end and s.start < m.end for s in laws)]
        )

    def _figures(self, sentence: str, tokens: Tokens, offsets: list[int]) -> Iterator[Span]:
        for match in self._figure.finditer(sentence):
            start, end = match.span()
            first, kind = bisect_left(offsets, start), str(match.lastgroup)
            if offsets[first] != start or self._idiom.match(sentence, start):
                continue  # 統一, 数十; 一人一人
            tag = tokens.tags[first]
            if kind == "bare":  # 百三万の壁 has no unit, but 一つ and 二点目 only count the speaker's points
                if tag == "n" and end - start > 1 and match[0][-1] in "万億兆":
                    yield Span(start, end, "count")
            # The dictionary takes some long numerals for names, and 八戸 is one.
            elif (
                tag == "n"
                or end - start > 3
                or (end in offsets and (kind == "date" or tag not in PROPER_TAGS))
            ):
                yield Span(start, end, kind)

    def _names(self, sentence: str, tokens: Tokens, offsets: list[int]) -> Iterator[Span]:
        tags = tokens.tags
        if "・" in sentence:
            tags = "".join(
                "d" if text == "・" else tag for text, tag in zip(tokens.surfaces, tags, strict=True)
            )
        for run in _NOUN_RUN.finditer(tags):
            yield from self._compounds(sentence, tokens, offsets, range(*run.span()))
        for run in _PROPER_RUN.finditer(tags):
            start, end = offsets[run.start()], offsets[run.end()]
            name = sentence[start:end]
            if (
                len(name) > 1
                and not self._generic.fullmatch(name)
                and not self._is_address(sentence, start, end)
            ):
                yield Span(start, end, _PROPER_KINDS[tags[run.end() - 1]])
        for ending in _DESCRIPTIVE_END.finditer(sentence):
            subject = _DESCRIPTIVE_START.search(
                sentence, max(ending.start() - _TITLE_LENGTH, 0), ending.start()
            )
            if subject:
                yield _law(sentence, subject.start(), ending.end())

    def _compounds(self, sentence: str, tokens: Tokens, offsets: list[int], run: range) -> Iterator[Span]:
        """The parts of a run of nouns that end in a head word: 支援法, 庁, 交付金."""
        first = run.start
        law_first = first  # 海上保安庁法 goes on past 庁
        for index in run:
            kind = self._head_kind(tokens.surfaces[index])
            if kind is None:
                continue
            if kind == "law":
                first = law_first
            elif kind == "organisation":  # 山田元国税庁長官
                first = max(first, tokens.tags.rfind("H", first, index) + 1)
            while first < index and tokens.surfaces[first] in _NOT_IN_A_NAME:
                first += 1
            start, end = offsets[first], offsets[index + 1]
            start += 2 * sentence.startswith("年度", start)  # 年度税制 is one word to the dictionary
            if end - start > 1 and not self._generic.fullmatch(sentence, start, end):
                yield _law(sentence, start, end) if kind == "law" else Span(start, end, kind)
            if kind != "measure":
                first = index + 1
            if kind == "law" or (kind == "organisation" and sentence.startswith("・", end)):
                law_first = first

    def _head_kind(self, surface: str) -> str | None:
        if surface not in self._head_kinds:
            head = None if self._not_head.search(surface) else self._head.search(surface)
            self._head_kinds[surface] = head and head.lastgroup
        return self._head_kinds[surface]

    def _is_address(self, sentence: str, start: int, end: int) -> bool:
        """石破総理, whether the dictionary has it as two words or as one."""
        titles = (self._address.match(sentence, position) for position in range(start + 1, end + 1))
        return any(title and title.end() >= end for title in titles)


def last_month(date: str) -> int | None:
    """The last month of a date span that names its year, as 202504. A fiscal year (年度) ends in March."""
    year_text, has_year, rest = date.partition("年")
    offset = ERA_OFFSETS.get(year_text[:2], 0)
    year = parse_integer(year_text[2:] if offset else year_text)
    if not has_year or year is None:
        return None
    year += offset or (2000 if year < 100 else 0)  # 二四年 is 2024
    if rest == "度":
        return (year + 1) * 100 + 3
    return year * 100 + min(parse_integer(rest.partition("月")[0]) or 12, 12)


def _law(sentence: str, start: int, end: int) -> Span:
    amending = _AMENDING.match(sentence, end)
    return Span(start, amending.end() if amending else end + sentence.startswith("案", end), "law")
