"""Decides how far a figure reaches. A comma or a space may part its digits, join a range or end it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from monosashi.core.numerals import DIGITS, FROM_TO, parse_bounds
from monosashi.text.facts.lexicon import Span
from monosashi.text.tokens import Tokens, Word

SMALL_NUMERALS = f"{DIGITS}十百千"
LARGE_UNITS = "万億兆"
SOME = "数何幾"
FULL_YEAR = f"[12１２一二][{DIGITS}]{{3}}"
_NUMERAL = f"[{SMALL_NUMERALS}{LARGE_UNITS}]"
_JOINT = rf"[,，、] ?|[・･.． ]| ?(?:{FROM_TO}) ?"
_ROUGH = rf"[{SOME}]| [{SOME}](?=[十百千{LARGE_UNITS}])|有?余(?![りる])"
_PART = rf"{_NUMERAL}+(?:(?<=[0０〇十百千{LARGE_UNITS}])(?:{_ROUGH}){_NUMERAL}*)?"
NUMBER = rf"(?=[{SMALL_NUMERALS}{SOME}])(?>[{SOME}]?{_PART}(?:(?:{_JOINT}){_PART}){{0,12}})"
"""Whatever may be one number. `parse_bounds` tells whether it is."""
CUT = re.compile(rf"{_JOINT}|(?<=.)(?:[{SOME}]|有?余)")
"""The places at which a NUMBER may turn out to have ended."""

_NUMBER = re.compile(NUMBER)
_LABEL = re.compile(rf"{_NUMERAL}+(?:[・･.．,，]{_NUMERAL}+)*")
_DOTTED = re.compile(rf"{_NUMERAL}+(?:[・･.．]{_NUMERAL}+){{2,}}")
# At the beginning of a sentence and before a space, unless what follows can only be the rest of a figure.
_ITEM_NUMBER = re.compile(
    r"(?<=\n)(?:[一二三四五六七八九十]{1,3}|\d\d?)(?= )"
    r"(?! (?:[億兆％%]|万? ?円|(?<=\d )千円|0\d\d|\d{3} \d{3}))"
)
_NUMBER_BEFORE_A_YEAR = re.compile(rf".(?=[、，,]{FULL_YEAR}年)")
_IN_LIST = re.compile(rf"(?<=[{DIGITS}十][、，])|(?<=分の)")
# 一、二〇〇 is one number even without a unit, but 六七八、六八七 is two.
_LOOSE_GROUP = re.compile(rf"(?<=[{DIGITS}]{{2}})(?:、|， | )(?![0０〇])[{DIGITS}]{{3}}$")
_BETWEEN_ENDS = re.compile(f" ?(?:{FROM_TO}) ?")
_FROM_LARGE = re.compile(f"[{LARGE_UNITS}] ?から")
_SINCE_A_DAY = re.compile(
    rf"(?![0０〇]){_NUMERAL}+[・･.．]{_NUMERAL}+ ?から ?{_NUMERAL}+(?:周?年|[かヶカ箇]月)"
)
_CHANGE = re.compile("に(?!上る|達|対)|へ|まで|と[なしす]")
_AMOUNT_KINDS = ("money", "share", "count", "duration")
_LONGEST_UNIT = 4


def cut_of(figure: re.Match[str], kind: str, tokens: Tokens, first: int, *, is_label: bool) -> int | None:
    """Where a match that begins at token `first` has to stop short; None if it is one figure."""
    text, (start, end) = tokens.text, figure.span()
    if item := _ITEM_NUMBER.match(text, start, end) or _NUMBER_BEFORE_A_YEAR.match(text, start, end):
        return item.end()
    if is_label and (label := _LABEL.search(text, start, end)) and CUT.match(text, label.end(), end):
        return label.end()
    for number in _NUMBER.finditer(text, start, end):
        cuts = [cut.start() for cut in CUT.finditer(text, *number.span())]
        following = tokens.word(tokens.first_from(first, number.end()))
        if cuts and not _DOTTED.fullmatch(number[0]) and not _is_one_number(number, figure, kind, following):
            return cuts[-1]
    if " " in figure[0] and tokens.offsets[tokens.first_from(first, end)] != end:
        return text.rindex(" ", start, end)  # 3 年金
    return None


def _is_one_number(number: re.Match[str], figure: re.Match[str], kind: str, following: Word) -> bool:
    """Whether numerals with joints between them are one number or range, by their value and their place."""
    if not (bounds := parse_bounds(number[0])):
        return False
    text, has_unit = figure.string, number.end() < figure.end() or number[0][-1] in LARGE_UNITS
    if bounds.low != bounds.high:
        is_change = _FROM_LARGE.search(number[0]) and _CHANGE.match(text, figure.end())  # 百万から二百万円に
        is_since = _SINCE_A_DAY.match(text, number.start())  # 三・一一から十年
        return not is_change and not is_since and (has_unit or is_unit(following))
    if "、" in number[0] and (kind in ("ordinal", "date") or _IN_LIST.match(text, number.start())):
        return False
    return has_unit or not _LOOSE_GROUP.search(number[0])


@lru_cache(maxsize=50_000)
def is_readable(figure: str) -> bool:
    """Whether each number in a figure has a value. 六・三・三 has none."""
    return all(map(parse_bounds, _NUMBER.findall(figure)))


def is_unit(word: Word) -> bool:
    """A counter, or a short noun for a thing and not an act: 八会派, but not 二百十九反対."""
    use = word.part_of_speech[2]
    is_thing = word.tag in "Ns" and use == "一般" and len(word.surface) <= _LONGEST_UNIT
    return is_thing or use.startswith("助数詞")


def with_ranges_joined(figures: Iterable[Span], text: str) -> Iterator[Span]:
    """三億円から五億円 is one rough figure, but 三億円から五億円に増やす has two exact ones."""
    last = None
    for figure in figures:
        if last and last.kind == figure.kind and _are_ends_of_a_range(text, last, figure):
            last = last._replace(end=figure.end)
            continue
        if last:
            yield last
        last = figure
    if last:
        yield last


def _are_ends_of_a_range(text: str, first: Span, last: Span) -> bool:
    between = _BETWEEN_ENDS.fullmatch(text, first.end, last.start)
    if not between or first.kind not in _AMOUNT_KINDS:
        return False
    if "から" in between[0] and _CHANGE.match(text, last.end):
        return False
    low, high = (_NUMBER.match(text, span.start, span.end) for span in (first, last))
    if not low or not high or not text[high.end() : last.end].startswith(text[low.end() : first.end]):
        return False
    least, most = parse_bounds(low[0]), parse_bounds(high[0])
    return least is not None and most is not None and least.low < most.low
