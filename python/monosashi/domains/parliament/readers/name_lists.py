"""Several people's names in one cell or line, as people type them and the houses print them."""

import re
import unicodedata
from collections.abc import Iterator

from monosashi.core.numerals import NUMERALS

AND_OTHERS = re.compile(rf"(.*?)(?:外|他|ほか)([{NUMERALS}]+)[名人]")

# A note in brackets, such as a faction, may hold any separator.
_OUTSIDE_BRACKETS = r"(?![^(（\[［]{0,40}[)）\]］])"
_LIST_MARK = re.compile(rf"[;；\r\n\t]|[,，、､/／|｜&＆]{_OUTSIDE_BRACKETS}")
_CONJUNCTION = re.compile(rf"(?:及び|並びに|および|ならびに|\sand\s|(?<=君)と){_OUTSIDE_BRACKETS}")
_DOT = re.compile(rf"[・･·•]{_OUTSIDE_BRACKETS}")
_SPACE = re.compile(rf"\s+{_OUTSIDE_BRACKETS}")
_OTHERS_AT_END = re.compile(rf"(?:外|他|ほか)\s*[{NUMERALS}]{{1,8}}\s*[名人]\s*$")
_NOTE = re.compile(r"[(（\[［][^)）\]］]{0,40}[)）\]］]|(?:議員|さん|氏|君)$")
_FOREIGN = re.compile(r"[ァ-ヺーｦ-ﾟA-Za-zＡ-Ｚａ-ｚ.=＝\s]+")
_KANJI = re.compile(r"[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_AMBIGUOUS = "cannot tell where one name ends; put ; between the names"


def listed_names(text: str) -> Iterator[str]:
    """Each name without its spaces, the lead first. A closing `外五名` comes last, by itself.

    Raises ValueError on reaching names that could be parted in more than one way.
    """
    text = unicodedata.normalize("NFC", text).strip()
    others = _OTHERS_AT_END.search(text[-40:])
    yield from (
        name
        for item in _LIST_MARK.split(text.removesuffix(others[0]) if others else text)
        for part in _CONJUNCTION.split(item)
        for dotted in _parted_at_dots(part)
        for name in _parted_at_spaces(dotted)
        if any(map(str.isalpha, name))
    )
    if others:
        yield "".join(others[0].split())


def _parted_at_dots(text: str) -> Iterator[str]:
    """A dot parts people, except within a name in katakana: `ジョン・スミス`, `サンプル・花子`."""
    run: list[str] = []
    for piece in filter(None, map(str.strip, _DOT.split(text))):
        if run and not _continues(run, piece):
            yield "・".join(run)
            run = []
        run.append(piece)
        if len(run) > 3:
            raise ValueError(_AMBIGUOUS)
    yield "・".join(run)


def _continues(run: list[str], piece: str) -> bool:
    if run[-1].endswith("君"):
        return False
    before, after = _bare(run[-1]), _bare(piece)
    is_foreign = [bool(_FOREIGN.fullmatch(half)) for half in (before, after)]
    return all(is_foreign) or (
        len(run) == 1 and any(is_foreign) and len(after if is_foreign[0] else before) <= 2
    )


def _parted_at_spaces(text: str) -> Iterator[str]:
    """A space parts people, but also a surname from a given name: `見本花子　架空一郎`, `見本　花`."""
    words = [word for word in _SPACE.split(text) if word]
    while words:
        count = _first_name_length(words[:8])
        # A note or an honorific that stands apart belongs to the name before it.
        while count < len(words) and not _bare(words[count]):
            count += 1
        yield "".join("".join(words[:count]).split())
        words = words[count:]


def _first_name_length(words: list[str]) -> int:
    """How many of the words make the first name. A surname or a given name seldom has four characters."""
    lengths = [len(_bare(words[0])) or 1, *filter(None, map(len, map(_bare, words[1:])))]
    if len(lengths) < 2 or (words[0].endswith("君") and lengths[0] > 1):
        return 1
    if words[1].endswith("君") and lengths[0] < 4:
        return 2
    if sum(lengths) <= 6 or all(_FOREIGN.fullmatch(_bare(word)) for word in words):
        return len(words)
    first, second = lengths[:2]
    are_kanji = all(_KANJI.match(word) for word in words[:2])
    if are_kanji and min(first, second) >= 3 and max(first, second) >= 4:
        return 1
    if len(lengths) == 2:
        return 1 if min(first, second) >= 4 and all(_KANJI.search(word) for word in words) else 2
    if are_kanji and first == second == 3:
        raise ValueError(_AMBIGUOUS)
    return 1 if first >= 4 and _KANJI.search(words[0]) else 2


def _bare(name: str) -> str:
    return _NOTE.sub("", name)
