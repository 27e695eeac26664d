"""Splitting text into sentences, and the item numbers of written questions and answers."""

import re
from collections.abc import Iterator, Sequence

from monosashi.core.numerals import parse_integer

# Sudachi takes 49 KB a call, and its normalisation can lengthen a character to 33 bytes.
_LONGEST = 1400
# A full stop inside a quotation or a bracket ends nothing.
_SENTENCE = re.compile(r"(?:「[^「」\n]{0,600}」|（[^（）\n]{0,200}）|[^。！？!?\n])+[。！？!?]*|[。！？!?]+")
_ITEM = "[一二三四五六七八九十]{1,3}"
_QUESTION_ITEM = re.compile(rf"({_ITEM})[ 、．.]")
_SUB_ITEM = r"(?:[0-9０-９]+|[ア-ン]|[（(][0-9０-９]+[）)]|[①-⑳]|前段|中段|後段)"
_ANSWER_HEADING = re.compile(rf"{_ITEM}(?:{_ITEM}|{_SUB_ITEM}|の|及び|並びに|から|まで|、)*について(?= |$)")


def split_sentences(body: str) -> Iterator[str]:
    """Every character of `body` but line breaks and the spaces around sentences, in order."""
    for match in _SENTENCE.finditer(body):
        for start in range(match.start(), match.end(), _LONGEST):
            if sentence := body[start : min(start + _LONGEST, match.end())].strip(" "):
                yield sentence


def item_numbers(sentences: Sequence[str]) -> list[list[int]]:
    """The numbered items that each sentence belongs to: 一, 二 … or 一について, 二及び三について."""
    is_answer = any(_ANSWER_HEADING.match(sentence) for sentence in sentences)
    current: list[int] = []
    numbers = []
    for sentence in sentences:
        if heading := _ANSWER_HEADING.match(sentence):
            current = _answered_items(heading[0])
        elif not is_answer and (item := _QUESTION_ITEM.match(sentence)):
            following = max(current, default=0) + 1
            if parse_integer(item[1]) == following:  # any other number is a quoted list
                current = [following]
        numbers.append(current)
    return numbers


def _answered_items(heading: str) -> list[int]:
    items: set[int] = set()
    for part in re.split("及び|並びに|、", heading):
        named = [number for text in re.findall(_ITEM, part) if (number := parse_integer(text))]
        if named:
            items.update(range(named[0], named[-1] + 1))
    return sorted(items)
