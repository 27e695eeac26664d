"""How people tick one of several boxes in plain text."""

import re
from collections.abc import Collection

from monosashi.domains.feedback.readers.marks import OPEN, MarkError, with_plain_marks

_ANY_SIGN = r"(?:[^\w\s]|[xXvVoレ])"
_SIGN_AFTER = re.compile(" ?[←×✗✘★☆レ]")
_NEGATION = r"しない|しません|せず|でき(?:ない|ません|ず)|不可|待ち|とは|では|じゃ|わけ|かどうか"


def ticked(text: str, options: Collection[str]) -> str | None:
    """The option that is ticked, circled or bracketed, or that stands alone once the others are deleted."""
    text = "\n".join(_boxes_only(line, options) for line in text.splitlines()).replace("(●)", "●")
    pattern = rf"(●|{OPEN})? ?(□)? ?({OPEN})?({_any_of(options)})( ?●(?= □| ?$)|●)?"
    found = list(re.finditer(pattern, text, re.MULTILINE))
    chosen = {match[4] for match in found if match[1] or match[3] or match[5]}
    if len(chosen) > 1:
        raise MarkError(f"{' and '.join(sorted(chosen))} are all ticked; keep one")
    if not chosen and "●" in text:
        raise MarkError("a tick stands beside none of the choices; put it in place of one □")
    present = {match[4] for match in found}
    choice = next(iter(chosen or (present if len(present) == 1 else ())), None)
    if choice and re.search(f"{choice}[」』]?(?:{_NEGATION})", text):
        raise MarkError(f"{choice} is chosen, but the words after it deny it; tick one choice as it stands")
    unclear = [match[4] for match in found if not match[2] or _SIGN_AFTER.match(text, match.end())]
    if not choice and "□" in text and unclear:
        raise MarkError(f"the mark at {unclear[0]} cannot be made out; put ■ in place of one □")
    return choice


def starts_with_box(line: str, options: Collection[str]) -> bool:
    """Whether the line offers one of the options, rather than being a sentence that begins like one."""
    choice = _any_of(options)
    boxed = rf"(?:[●□] ?□? ?{OPEN}?(?:{choice})|{OPEN} ?□? ?(?:{choice})(?![」』]?[ぁ-ん]))"
    bare = rf"(?:{_ANY_SIGN} ?){{0,3}}(?:{choice})(?:$| ?[→/●□])"
    return bool(re.match(rf"(?:[-+] )?(?:{boxed}|{bare})", with_plain_marks(line)))


def beside_boxes(line: str, options: Collection[str]) -> str:
    """The words that are written after the choices of a line, as in `■ はい（小売全般）`."""
    boxes = _boxes(line, options)
    words = line[boxes.end() :] if boxes else line
    words = re.sub(r"^(?:\W|</\w+>|です|します)*", "", words).strip()
    is_closed_only = words.endswith((")", "）")) and not re.search("[(（]", words)
    return words[:-1] if is_closed_only else words


def _boxes_only(line: str, options: Collection[str]) -> str:
    """The words beside the boxes may name a choice again: `■ 保留 → 承認は次回`."""
    text = with_plain_marks(line)
    boxes = _boxes(text, options)
    if boxes is None:
        return text if "●" in text else ""
    after = re.match(rf"[」』]?(?:{_NEGATION})|(?:\W|レ$)*", text[boxes.end() :])
    rest = text[boxes.end() + len(after[0]) :] if after else ""
    later = re.findall(rf"[●□] ?(?:{_any_of(options)})", rest)
    return " ".join([text[: len(text) - len(rest)], *later]).strip()


def _boxes(line: str, options: Collection[str]) -> re.Match[str] | None:
    """The choices with which a line begins, and the signs between them."""
    between = r"(?:(?!→)\W|[xXvVoレ〇ｘ_]|</?(?:mark|u|b)(?=>)){0,30}?"
    return re.match(rf"(?:\s*→)?(?:{between}(?:{_any_of(options)})){{1,{len(options) + 1}}}", line)


def _any_of(options: Collection[str]) -> str:
    return "|".join(sorted(options, key=len, reverse=True))
