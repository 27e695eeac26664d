"""One Sudachi pass over a sentence, reduced to what facts and vectors need."""

from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from itertools import accumulate
from typing import Any

PROPER_TAGS = "HGP"
_CONTENT_TAGS = frozenset("HGPNtv")


@dataclass(frozen=True, slots=True)
class Tokens:
    surfaces: list[str]
    tags: str
    """A letter per token, so that sequences can be found with regular expressions.

    H person, G place, P other proper noun, N common noun, t noun of time or degree, n numeral,
    p prefix, s suffix, v verb or adjective, and a full stop for the rest.
    """
    words: list[str]
    """The content words, in Sudachi's normalised spelling."""

    def offsets(self) -> list[int]:
        """Where each token starts, and where the last one ends."""
        return [0, *accumulate(map(len, self.surfaces))]


def tokenise(sentence: str) -> Tokens:
    tokeniser, tag_of = _sudachi()
    surfaces, tags, words = [], [], []
    for morpheme in tokeniser.tokenize(sentence):
        tag = tag_of[morpheme.part_of_speech_id()]
        surfaces.append(morpheme.surface())
        tags.append(tag)
        if tag in _CONTENT_TAGS:
            words.append(morpheme.normalized_form())
    return Tokens(surfaces, "".join(tags), words)


def dictionary_version() -> str:
    return f"{version('sudachipy')} {version('sudachidict-core')}"


@cache
def _sudachi() -> tuple[Any, list[str]]:
    import sudachipy  # type: ignore[import-untyped]

    dictionary = sudachipy.Dictionary(dict="core")
    tags: list[str] = []
    while (part_of_speech := dictionary.pos_of(len(tags))) is not None:
        tags.append(_tag(*part_of_speech[:3]))
    return dictionary.tokenizer(), tags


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
