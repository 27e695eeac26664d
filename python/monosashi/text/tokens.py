"""One Sudachi pass over many sentences, as arrays. What depends on a word alone is worked out once a word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

PROPER_TAGS = "HGP"
_CONTENT_TAGS = "HGPNtv"
_MOST_WORDS = 300_000  # bounds the memory of a process that reads the whole archive

Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]


class Word(NamedTuple):
    surface: str
    normalised: str
    part_of_speech: tuple[str, ...]
    tag: str
    """One letter, so that sequences can be found with regular expressions.

    H person, G place, P other proper noun, N common noun, t noun of time or degree, n numeral,
    p prefix, s suffix, v verb or adjective, d the dot ・, and a full stop for the rest.
    """
    is_unknown: bool


Trait = Callable[[Sequence[Word]], NDArray[Any]]
"""Gives a row for each word, which depends on that word alone."""

_BREAK = Word("\n", "\n", ("文境界", "*", "*", "*"), ".", False)
_GAP = 2  # breaks between sentences: as far as any rule looks, so none sees another sentence


class _Vocabulary:
    """The words that this process has met. Row 0 is the break between sentences."""

    def __init__(self) -> None:
        self.rows: dict[tuple[int, str], int] = {}
        self.words = [_BREAK]
        self._tables: dict[Trait, NDArray[Any]] = {}

    def row(self, morpheme: Any) -> int:
        surface = morpheme.surface()
        row = self.rows.setdefault((morpheme.word_id(), surface), len(self.words))
        if row == len(self.words):
            part = morpheme.part_of_speech()[:4]
            tag = "d" if surface == "・" else _tag(*part[:3])
            self.words.append(Word(surface, morpheme.normalized_form(), part, tag, morpheme.is_oov()))
        return row

    def table(self, trait: Trait) -> NDArray[Any]:
        if trait not in self._tables:
            self._tables[trait] = trait(self.words)
        elif new := self.words[len(self._tables[trait]) :]:
            self._tables[trait] = np.concatenate([self._tables[trait], trait(new)])
        return self._tables[trait]


@dataclass(frozen=True)
class Tokens:
    """Sentences end to end, with line breaks before, between and after them. Each break is a token too."""

    text: str
    rows: Indices
    """Each token's row in a `table`."""
    firsts: Indices
    """Each sentence's first token, and then the number of tokens."""
    vocabulary: _Vocabulary

    def table(self, trait: Trait) -> NDArray[Any]:
        return self.vocabulary.table(trait)

    def each(self, trait: Trait) -> NDArray[Any]:
        """The trait of each token."""
        return self.table(trait).take(self.rows, axis=0)

    def word(self, index: int) -> Word:
        return self.vocabulary.words[int(self.rows[index])]

    @cached_property
    def offsets(self) -> Indices:
        """Where each token starts in `text`, and where the last one ends."""
        return running_total(self.each(_lengths))

    @cached_property
    def tag_codes(self) -> NDArray[np.uint8]:
        return self.each(_tags)

    @cached_property
    def tags(self) -> str:
        return self.tag_codes.tobytes().decode("ascii")

    def first_from(self, index: int, offset: int) -> int:
        """The first token from `index` on that starts at `offset` or later."""
        while self.offsets[index] < offset:
            index += 1
        return index

    def sentence_ends(self, indices: Indices) -> Indices:
        """Where the sentence of each of these tokens ends in `text`."""
        return self.offsets[self.firsts[np.searchsorted(self.firsts, indices, side="right")] - _GAP]

    def content_words(self) -> tuple[NDArray[np.object_], Indices]:
        """The content words in Sudachi's normalised spelling, and where each sentence's begin and end."""
        content = np.flatnonzero(self.each(_is_content))
        return self.table(_normalised)[self.rows[content]], np.searchsorted(content, self.firsts)


class Sentence(NamedTuple):
    surfaces: list[str]
    words: list[str]
    """The content words."""


def tokenise_all(sentences: Sequence[str]) -> Tokens:
    """Takes sentences as split_sentences gives them: short enough for Sudachi, and with no line break."""
    from sudachipy import Morpheme  # type: ignore[import-untyped]

    if len(_vocabulary().words) > _MOST_WORDS:
        _vocabulary.cache_clear()
    vocabulary, split, gap = _vocabulary(), _tokeniser().tokenize, [0] * _GAP
    known, word_id, surface = vocabulary.rows.get, Morpheme.word_id, Morpheme.surface
    rows: list[int | None] = [*gap]
    firsts = [_GAP]
    for sentence in sentences:
        # This is all the work that is done per token, and none of it is interpreted.
        morphemes = list(split(sentence))
        found = list(map(known, zip(map(word_id, morphemes), map(surface, morphemes), strict=True)))
        if not all(found):
            found = [row or vocabulary.row(each) for row, each in zip(found, morphemes, strict=True)]
        rows += found
        rows += gap
        firsts.append(len(rows))
    text = (_BREAK.surface * _GAP).join(["", *sentences, ""])
    return Tokens(text, np.array(rows, np.intp), np.array(firsts, np.intp), vocabulary)


def words_of(sentence: str) -> list[Word]:
    vocabulary = _vocabulary()
    return [vocabulary.words[vocabulary.row(morpheme)] for morpheme in _tokeniser().tokenize(sentence)]


def tokenise(sentence: str) -> Sentence:
    words = words_of(sentence)
    return Sentence(
        [word.surface for word in words], [word.normalised for word in words if word.tag in _CONTENT_TAGS]
    )


def running_total(counts: Sequence[int] | NDArray[Any]) -> Indices:
    """0, and then the sum up to each count."""
    return np.concatenate([[0], np.cumsum(np.asarray(counts, np.intp))])


@cache
def dictionary() -> Any:
    import sudachipy

    return sudachipy.Dictionary(dict="core")


def dictionary_version() -> str:
    return f"{version('sudachipy')} {version('sudachidict-core')}"


@cache
def _tokeniser() -> Any:
    return dictionary().tokenizer(fields={"pos", "normalized_form"})


@cache
def _vocabulary() -> _Vocabulary:
    return _Vocabulary()


def _lengths(words: Sequence[Word]) -> Indices:
    return np.array([len(word.surface) for word in words], np.intp)


def _tags(words: Sequence[Word]) -> NDArray[np.uint8]:
    return np.array([ord(word.tag) for word in words], np.uint8)


def _is_content(words: Sequence[Word]) -> Mask:
    return np.array([word.tag in _CONTENT_TAGS for word in words])


def _normalised(words: Sequence[Word]) -> NDArray[np.object_]:
    return np.array([word.normalised for word in words], object)


@cache
def _tag(major: str, minor: str, detail: str) -> str:
    match major, minor, detail:
        case "名詞", "固有名詞", _:
            return {"人名": "H", "地名": "G"}.get(detail, "P")
        case "名詞", "数詞", _:
            return "n"
        case "名詞", "普通名詞", "副詞可能" | "助数詞可能":
            return "t"
        case "名詞", "普通名詞", _:
            return "N"
        case "接頭辞", _, _:
            return "p"
        case "接尾辞", "名詞的", _:
            return "s"
        case "動詞" | "形容詞" | "形状詞", "一般", _:
            return "v"
    return "."
