"""Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from monosashi.core.output import printable

# People also read and edit these files as plain text, so a mark is left alone where it means nothing to
# Markdown: JUDGE_L, R&D, 7203.T, claim #1.
_INLINE_MARKS = re.compile(r"[\\`*\[\]<>|~$]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<=\s)#(?=#*$)")
_BLOCK_MARK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:#]))")


def inline(text: object) -> str:
    """Text for a heading, a sentence or a table's cell, on one line and without control characters."""
    line = printable(" ".join(str(text).splitlines()).strip(" \t"))
    return _BLOCK_MARK.sub(r"\1\\", _INLINE_MARKS.sub(r"\\\g<0>", line))


def quote(text: str) -> str:
    """A block quotation that keeps the text's lines."""
    return "\n".join(f"> {inline(line)}  " if line.strip() else ">" for line in text.splitlines()).rstrip()


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {inline(item)}" for item in items)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [" | ".join(map(inline, row)) for row in (header, *rows)]
    lines.insert(1, " | ".join("---" for _ in header))
    return "\n".join(f"| {line} |" for line in lines)
