"""How people mark a choice in plain text: a rating on its scale, or one of several boxes."""

import re
import unicodedata
from collections.abc import Collection
from decimal import Decimal

from monosashi.domains.feedback.fields import GRADES

_TICKS = "○◯〇⭕◎●◉■☑☒✓✔✅√"
_EMPTY_BOX = r"[□☐]|\[ ?\]"
_TICK = rf"\[ ?[xXvVレ{_TICKS}] ?\]|[□☐] ?[{_TICKS}レ]|[{_TICKS}][□☐]|[{_TICKS}]"
_NUMBER = r"\d{1,9}(?:\.\d{1,9})?"
_LABEL = "|".join([*GRADES, "概ね納得"])
_OPEN, _CLOSE = r"[(\[【〔「『《〈<{]", r"[)\]】〕」』》〉>}]"
_HINT = re.compile(r"←? ?(?:どれか|1つに?|一つに?)?(?:丸|[○◯〇])を(?:つ|付)け(?:る|てください)")
_FILLER = re.compile(r"[\s%/|,、。・:→←⇒=>_\-−–—―ー□]|[(\[] ?[)\]]")
_LONGEST_LINE = 500


class MarkError(ValueError):
    """The marks do not name one choice."""


def plain(line: str) -> str:
    """Without emphasis, struck-out text and width. Bold is no mark: blank forms show the AI's score so."""
    line = re.sub("[⑩㉚㊿]", lambda circled: f"({circled[0]})", line)
    line = re.sub("[\ufe0e\ufe0f\u200b]", "", unicodedata.normalize("NFKC", line).replace("\u20dd", "○"))
    line = re.sub(r"~~[^~]*~~|\*+|</?(?:b|strong)>|`", "", line)
    return " ".join(line.replace("__", "").split())


def is_only_rating(line: str) -> bool:
    """Whether a line holds a rating or its marks and no prose."""
    text = plain(line)
    return bool(re.search(rf"\d|{_LABEL}|{_TICK}", text)) and not _prose(_HINT.sub("", text))


def rating(line: str) -> Decimal | None:
    """The one value chosen on a 納得度 line; None if it is blank or untouched."""
    if len(line) > _LONGEST_LINE:
        raise MarkError("the line is too long for a rating; put comments under 回答")
    text = _as_numbers(_HINT.sub("", plain(line)))
    numbers = [Decimal(number) for number in re.findall(_NUMBER, text)]
    marked = _marked(text)
    scale = [Decimal(grade) for grade in GRADES.values()]
    is_whole_scale = sorted(numbers[: len(scale)]) == scale
    if _prose(text):
        # Words may follow a lone percentage, as in 70%くらい; any other number may mean anything.
        if len(marked) == 1 or (len(numbers) == 1 and re.match(r"[\d. ]+%", plain(line))):
            return marked.pop() if marked else numbers[0]
        if len(marked) < 2:
            raise MarkError("no mark can be made out; put 【】 around one value")
    chosen = marked | set(numbers[len(scale) :]) if is_whole_scale else marked or set(numbers)
    if len(chosen) > 1:
        raise MarkError(f"{' and '.join(map(str, sorted(chosen)))} are all chosen; keep one")
    return next(iter(chosen), None)


def ticked(text: str, options: Collection[str]) -> str | None:
    """The option that is ticked, circled or bracketed, or that stands alone once the others are deleted."""
    choice = "|".join(sorted(options, key=len, reverse=True))
    text = "\n".join(plain(line) for line in text.splitlines())
    text = re.sub(_EMPTY_BOX, "□", re.sub(_TICK, "●", text))
    found = list(
        re.finditer(rf"(●|{_OPEN})? ?(□)? ?({_OPEN})?({choice})( ?●(?= □| ?$)|●)?", text, re.MULTILINE)
    )
    chosen = {match[4] for match in found if match[1] or match[3] or match[5]}
    if len(chosen) > 1:
        raise MarkError(f"{' and '.join(sorted(chosen))} are all ticked; keep one")
    if not chosen and "●" in text:
        raise MarkError("a tick stands beside none of the choices; put it in place of one □")
    present = {match[4] for match in found}
    return next(iter(chosen or (present if len(present) == 1 else ())), None)


def starts_with_box(line: str, options: Collection[str]) -> bool:
    """Whether the line offers one of the options, rather than being a sentence that begins like one."""
    choice = "|".join(options)
    boxed = rf"(?:{_TICK}|{_EMPTY_BOX}|{_OPEN}) ?(?:{_EMPTY_BOX})? ?{_OPEN}?(?:{choice})"
    return bool(re.match(rf"(?:[-+] )?(?:{boxed}|(?:{choice})(?:$| ?(?:[→/]|{_TICK})))", plain(line)))


def _as_numbers(text: str) -> str:
    """Closes gaps between digits and turns labels into numbers; a number beside a label wins over it."""
    text = re.sub(r"(?<![\d.])\d(?: \d(?!\d))+", lambda digits: digits[0].replace(" ", ""), text)
    text = re.sub(_EMPTY_BOX, "□", re.sub(_TICK, "●", text))
    if re.search(r"(?<![\d%] )(?<![\d%])[-−]\d", text):
        raise MarkError("a rating cannot be negative")
    number = rf"({_NUMBER}) ?%?"
    pairs = (
        rf"(?:{_LABEL}) ?(?:\( ?{number} ?\)|:? ?{number})",
        rf"{number} ?(?:\((?:{_LABEL})\)|:? ?(?:{_LABEL}))",
    )
    for pair in pairs:
        text = re.sub(pair, lambda match: f"{match[1] or match[match.lastindex or 1]}%", text)
    return re.sub(_LABEL, lambda label: f"{GRADES[label[0].replace('概ね', 'おおむね')]}%", text)


def _marked(text: str) -> set[Decimal]:
    marked = set(re.findall(rf"{_OPEN} ?●? ?({_NUMBER}) ?%? ?●? ?{_CLOSE}", text))
    for cell in re.split(r"[/|,、・]", text):
        for mark in re.finditer("●", cell):
            before = re.search(rf"({_NUMBER}) ?%?{_CLOSE}?( ?)[←(]? ?$", cell[: mark.start()])
            after = re.match(rf"[)→]?( ?){_OPEN}?({_NUMBER})", cell[mark.end() :])
            if before and after and "□" not in text and bool(before[2]) == bool(after[1]):
                raise MarkError(f"a mark stands between {before[1]} and {after[2]}; put 【】 around one")
            if after and (not before or "□" in text or not after[1]):
                marked.add(after[2])
            elif before:
                marked.add(before[1])
            else:
                raise MarkError("a mark stands beside no value; put 【】 around one")
    return set(map(Decimal, marked))


def _prose(text: str) -> str:
    numbers = rf"{_OPEN} ?●? ?{_NUMBER} ?%? ?●? ?{_CLOSE}|\(●\)|{_NUMBER}"
    return _FILLER.sub("", re.sub(rf"{numbers}|{_LABEL}|{_TICK}", "", text)).replace("()", "")
