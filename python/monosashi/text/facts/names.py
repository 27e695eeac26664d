"""Decides which of the tagger's names and the dictionary's proper nouns are facts.

The tagger learned from news and encyclopedias. In minutes it overreaches (日本経済, 御党), and it does not
know that a name before a title only addresses someone.
"""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from monosashi.text.facts.lexicon import Lexicon, Span, pattern_of
from monosashi.text.facts.tagger import Name, Tagger, Weights
from monosashi.text.tokens import PROPER_TAGS, Mask, Tokens, Word

_PROPER_RUN = re.compile(r"H+|[GP]+")
_PROPER_KINDS = {"H": "person", "G": "place", "P": "name"}
_LATIN = re.compile("[A-Za-zＡ-Ｚａ-ｚ]")
_REPEATED = re.compile(r"(..+?)(?:・?\1)+")
_DIVISION = re.compile("..+[都道府県市区]")
# The rest of a name, and an office: 山田[こども政策担当]大臣. A former holder (元, 前) is not addressed.
_BEFORE_TITLE = r"(?:こども|[^\W元前のはがをにとでもへやかっ]|[・ ]){0,20}?"
_SHORTEST_PLAIN_NAME = 4  # of common nouns alone; shorter ones are mostly wrong: 野党, 参考人
_MAY_START, _MAY_END, _IS_DISTINCTIVE = 1, 2, 4


class NameFinder:
    def __init__(self, lexicon: Lexicon, weights: Weights) -> None:
        self._tagger = Tagger(weights)
        self._generic = re.compile(pattern_of(lexicon, "generic_name"))
        self._not_first = re.compile(pattern_of(lexicon, "not_first"))
        self._not_last = re.compile(pattern_of(lexicon, "not_last"))
        self._title = re.compile(pattern_of(lexicon, "address"))
        self._later_title = re.compile(_BEFORE_TITLE + pattern_of(lexicon, "address"))

    def find(self, tokens: Tokens, is_taken: Mask) -> tuple[list[Span], list[Span]]:
        """The names, and the forms of address. Both may overlap."""
        text, offsets = tokens.text, tokens.offsets
        names, addresses = [], []
        for first, stop, kind in self._candidates(tokens, is_taken):
            start, end = offsets.item(first), offsets.item(stop)
            is_person = kind == "person" or tokens.tags[first] == "H"
            if stop - first == 1 and (repeated := _REPEATED.fullmatch(text, start, end)):
                end = repeated.end(1)  # the dictionary joins katakana into one unknown word
            if title_end := self._title_end(text, start, end, is_person):
                if is_person:  # 山田国税庁長官 names no agency either
                    addresses.append(Span(start, title_end, "address"))
            elif end - start > 1 and not self._generic.fullmatch(text, start, end):
                names.append(Span(start, end, kind))
        return names, addresses

    def _candidates(self, tokens: Tokens, is_taken: Mask) -> Iterator[Name]:
        """What is left of the tagger's names, and then the proper nouns that it passed over."""
        flags, offsets = tokens.each(self._flags).tobytes(), tokens.offsets
        unclaimed = bytearray(np.where(is_taken, ord("."), tokens.tag_codes).astype(np.uint8))
        for tagged in self._tagger.find(tokens, is_taken):
            for first, stop, kind in _unrepeated(tokens, tagged):
                while first < stop and not flags[first] & _MAY_START:
                    first += 1
                while first < stop and not flags[stop - 1] & _MAY_END:
                    stop -= 1
                is_distinctive = any(flag & _IS_DISTINCTIVE for flag in flags[first:stop])
                if is_distinctive or offsets.item(stop) - offsets.item(first) >= _SHORTEST_PLAIN_NAME:
                    unclaimed[first:stop] = b"." * (stop - first)
                    is_cut_to_a_word = stop - first == 1 and tagged.stop - tagged.first > 1
                    yield Name(
                        first, stop, _PROPER_KINDS.get(tokens.tags[first], kind) if is_cut_to_a_word else kind
                    )
        for run in _PROPER_RUN.finditer(unclaimed.decode("ascii")):
            yield from _unrepeated(tokens, Name(*run.span(), _PROPER_KINDS[run[0][-1]]))

    def _title_end(self, text: str, start: int, end: int, is_person: bool) -> int | None:
        """The end of the title that makes a name a form of address. 石破総理 may be one word or two."""
        limit = text.index("\n", end)
        if is_person and (title := self._later_title.match(text, end, limit)):
            return title.end()
        if not is_person and _DIVISION.fullmatch(text, start, end):  # 沖縄県知事
            return None
        for position in range(start + 1, end + 1):
            if (title := self._title.match(text, position, limit)) and title.end() >= end:
                return title.end()
        return None

    def _flags(self, words: Sequence[Word]) -> NDArray[np.uint8]:
        return np.array([self._flags_of(word) for word in words], np.uint8)

    def _flags_of(self, word: Word) -> int:
        if word.tag in PROPER_TAGS or (word.is_unknown and word.tag == "N") or _LATIN.match(word.surface):
            return _MAY_START | _MAY_END | _IS_DISTINCTIVE
        if not word.surface[:1].isalnum():
            return 0
        may_start = word.tag != "s" and not self._not_first.fullmatch(word.surface)
        may_end = word.tag != "p" and not self._not_last.fullmatch(word.surface)
        return _MAY_START * may_start | _MAY_END * may_end


def _unrepeated(tokens: Tokens, name: Name) -> Iterator[Name]:
    """Cuts a name where a word comes again, or 東京東京東京 would be one long fact."""
    first, stop, kind = name
    if stop - first > 1:
        seen: set[int] = set()
        for index, row in enumerate(tokens.rows[first:stop].tolist(), start=first):
            if row in seen and len(tokens.word(index).surface) > 1:
                yield Name(first, index, kind)
                first, seen = index, set()
            seen.add(row)
    yield Name(first, stop, kind)
