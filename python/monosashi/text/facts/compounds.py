"""Finds laws, bodies and measures by their last words: 支援法, 庁, 交付金."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from monosashi.text.facts.lexicon import Lexicon, Span, pattern_of
from monosashi.text.tokens import Tokens, Word

_NOUN_RUN = re.compile(r"p?[HGPN](?:[HGPNsp]|d(?=[HGPN]))*")
_HEAD_KINDS = ("law", "organisation", "measure")
# The official titles of acts and bills, which are phrases and not compounds.
_AMENDING = re.compile(r"等?の一部を改正する(?:等の)?(?:法律|条例)案?")
_DESCRIPTIVE_END = re.compile(r"に関する(?:法律|特別措置法|条例)案?")
_DESCRIPTIVE_START = re.compile(
    r"(?:[一-龥ァ-ヶー・]++(?:のための|の|(?<=及)び|(?<=並)びに|(?<=又)は|における|に対する|による|に係る))*[一-龥ァ-ヶー・]++$"
)
_TITLE_LENGTH = 80


class CompoundFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._generic = re.compile(pattern_of(lexicon, "generic_name"))
        self._not_first = re.compile(pattern_of(lexicon, "not_first"))
        heads = (f"(?P<{kind}>{pattern_of(lexicon, f'{kind}_head')})$" for kind in _HEAD_KINDS)
        self._head = re.compile("|".join(heads))
        self._not_head = re.compile(f"{pattern_of(lexicon, 'not_head')}$")

    def find(self, tokens: Tokens) -> Iterator[Span]:
        """In no order, and they may overlap."""
        tags, text, kinds = tokens.tags, tokens.text, tokens.each(self._head_kinds)
        stop = 0
        for head in np.flatnonzero(kinds).tolist():
            if head >= stop:
                stop = tags.index(".", head)
                for run in _NOUN_RUN.finditer(tags, tags.rindex(".", 0, head), stop):
                    yield from self._compounds(tokens, run.start(), kinds[run.start() : run.end()].tolist())
        for ending in _DESCRIPTIVE_END.finditer(text):
            earliest = max(ending.start() - _TITLE_LENGTH, 0)
            if subject := _DESCRIPTIVE_START.search(text, earliest, ending.start()):
                yield _law(text, subject.start(), ending.end())

    def _compounds(self, tokens: Tokens, first: int, heads: list[int]) -> Iterator[Span]:
        """The parts of a run of nouns that end in a head word."""
        text = tokens.text
        law_first = first  # 海上保安庁法 goes on past 庁
        for index, head in enumerate(heads, start=first):
            if not head:
                continue
            kind = _HEAD_KINDS[head - 1]
            if kind == "law":
                first = law_first
            elif kind == "organisation":  # 山田元国税庁長官
                first = max(first, tokens.tags.rfind("H", first, index) + 1)
            while first < index and self._not_first.fullmatch(tokens.word(first).surface):
                first += 1
            start, end = tokens.offsets.item(first), tokens.offsets.item(index + 1)
            start += 2 * text.startswith("年度", start)  # 年度税制 is one word to the dictionary
            if end - start > 1 and not self._generic.fullmatch(text, start, end):
                yield _law(text, start, end) if kind == "law" else Span(start, end, kind)
            if kind != "measure":
                first = index + 1
            if kind == "law" or (kind == "organisation" and text.startswith("・", end)):
                law_first = first

    def _head_kinds(self, words: Sequence[Word]) -> NDArray[np.uint8]:
        """1 and up for _HEAD_KINDS, and 0 for a word that ends no name."""
        return np.array([self._head_kind(word) for word in words], np.uint8)

    def _head_kind(self, word: Word) -> int:
        head = word.tag != "." and self._head.search(word.surface)
        if not head or self._not_head.search(word.surface):
            return 0
        return 1 + _HEAD_KINDS.index(str(head.lastgroup))


def _law(text: str, start: int, end: int) -> Span:
    amending = _AMENDING.match(text, end)
    return Span(start, amending.end() if amending else end + text.startswith("案", end), "law")
