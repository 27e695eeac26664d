"""Numbers and lines of an explanation."""

import math
from collections.abc import Iterable
from decimal import Decimal

_DIGITS = 5
_QUOTED_CHARACTERS = 60


def number(value: float | Decimal | None) -> str:
    """Five significant digits, never with an exponent, so that a line can be checked on a calculator."""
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
    """`value` is the published one. Nothing here computes it."""
    result = number(value)
    return f"{name} = {result}" if expression == result else f"{name} = {expression} = {result}"


def one_line(text: object) -> str:
    return " ".join(str(text).split())


def quoted(text: str) -> str:
    line = one_line(text)
    return f"「{line[:_QUOTED_CHARACTERS]}…」" if len(line) > _QUOTED_CHARACTERS else f"「{line}」"


def quoted_end(text: str) -> str:
    """For a question, whose request comes last."""
    line = one_line(text)
    return f"「…{line[-_QUOTED_CHARACTERS:]}」" if len(line) > _QUOTED_CHARACTERS else f"「{line}」"


def yes_no(flag: bool) -> str:
    return "yes" if flag else "no"


def section(title: str, lines: Iterable[str]) -> list[str]:
    """Nothing, if there are no lines."""
    body = [f"  {line}" for line in lines]
    return ["", title, *body] if body else []
