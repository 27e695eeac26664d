"""Numbers and lines of an explanation."""

import math
from collections.abc import Iterable
from decimal import Decimal

_DIGITS = 5
_QUOTED_CHARACTERS = 60


def number(value: float | Decimal | None) -> str:
    """Formats a number with five significant digits and no exponent, as a calculator would check it."""
    if value is None:
        return "null"
    if value == 0:
        return "0"
    places = max(0, _DIGITS - 1 - math.floor(math.log10(math.fabs(value))))
    text = f"{value:.{places}f}"
    return text.rstrip("0").removesuffix(".") if places else text


def added(terms: Iterable[str]) -> str:
    return " + ".join(terms) or "0"


def grouped(expression: str) -> str:
    return f"({expression})" if " + " in expression else expression


def equation(name: str, expression: str, value: float | Decimal | None) -> str:
    """The line `name = expression = value`. `value` is the published one, and is not computed here."""
    result = number(value)
    return f"{name} = {result}" if expression == result else f"{name} = {expression} = {result}"


def one_line(text: object) -> str:
    return " ".join(str(text).split())


def quoted(text: str) -> str:
    line = one_line(text)
    return f"「{line[:_QUOTED_CHARACTERS]}…」" if len(line) > _QUOTED_CHARACTERS else f"「{line}」"


def quoted_end(text: str) -> str:
    """Quotes the end of a text, which is where a question has its request."""
    line = one_line(text)
    return f"「…{line[-_QUOTED_CHARACTERS:]}」" if len(line) > _QUOTED_CHARACTERS else f"「{line}」"


def yes_no(flag: bool) -> str:
    return "yes" if flag else "no"


def section(title: str, lines: Iterable[str]) -> list[str]:
    """A title with its lines indented below it, or nothing if there are no lines."""
    body = [f"  {line}" for line in lines]
    return ["", title, *body] if body else []
