"""The Markdown tables of a written ballot, as the lines `DEBATER_A Logic: 8/10` that they stand for."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from monosashi.domains.debate.readers.fields import is_side, side

_RULE = re.compile(r"[\s|:-]+")
_SIDE_CELL = re.compile(
    r"(.+?)(?: ?の)?(?: ?(?:'s )?(?:scores?|points|得点|点数|スコア|採点))?", re.IGNORECASE
)
_NUMBER = r"\d{1,6}(?:\.\d{1,3})?"
_MAXIMUM = re.compile(
    rf"\(?(?:(?:/|out of|max(?:imum)?:?|[01] ?[-–~〜]) ?({_NUMBER})(?:点|pts|points)?"
    rf"|({_NUMBER}) ?点満点)\)?$|\(({_NUMBER}) ?(?:点|pts|points)?\)$",
    re.IGNORECASE,
)
_MAXIMUM_COLUMN = re.compile(r"max(?:imum)?(?: score| points)?|out of|満点|配点", re.IGNORECASE)
_SCORE_COLUMN = re.compile(r"scores?|points|marks?|rating|得点|点数|スコア|採点|評価|点", re.IGNORECASE)
_BARE = re.compile(rf"({_NUMBER}) ?(?:点|pts|points)?")
_ASIDE = re.compile(r" ?\([^()]*\)")


def without_tables(text: str) -> str:
    """A table whose layout is not known stays as it is."""
    lines: list[str] = []
    for is_table, group in groupby(text.split("\n"), key=lambda line: "|" in line):
        block = list(group)
        rows = [_cells(line) for line in block if not _RULE.fullmatch(line)] if is_table else []
        lines.extend((len(rows) > 1 and list(_lines(rows))) or block)
    return "\n".join(lines)


def _cells(line: str) -> list[str]:
    return [" ".join(cell.split()) for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]


def _lines(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    if any(len(row) != len(rows[0]) for row in rows):
        return
    if sorted(filter(None, (_side(row[0]) for row in rows[1:]))) == ["A", "N"]:
        rows = list(zip(*rows, strict=True))
    header, *body = rows
    columns = {index: who for index, cell in enumerate(header) if (who := _side(cell))}
    if not columns:  # one side's table, below that side's heading
        scores = [index for index, cell in enumerate(header) if _SCORE_COLUMN.fullmatch(_name(cell))]
        columns = dict.fromkeys(scores[-1:], "")
    elif len(set(columns.values())) < len(columns):
        return
    maximum_at = next((index for index, cell in enumerate(header) if _MAXIMUM_COLUMN.fullmatch(cell)), None)
    label_at = 1 if all(row[0].isdigit() or not row[0] for row in body) and len(header) > 2 else 0
    for index, who in columns.items():
        for row in body:
            label, score = _name(row[label_at]), row[index]
            if re.fullmatch(r"winner|勝者", label, re.IGNORECASE):
                yield from (f"Winner: {cell}" for cell in [_winner(who, score)] if cell)
                continue
            if bare := _BARE.fullmatch(_ASIDE.sub("", score)):
                own = _maximum(row[label_at]) or _maximum(
                    "" if maximum_at is None else f"({row[maximum_at]})"
                )
                shared = None if _is_total(label) else _maximum(header[index]) or _maximum(header[label_at])
                score = "/".join(filter(None, (bare[1], own or shared)))
            if label and score:
                yield f"DEBATER_{who}:\n{label}: {score}" if who else f"{label}: {score}"


def _winner(who: str, cell: str) -> str | None:
    return _side(cell) or (who if re.fullmatch(r"[○◯◎✓✔✅]\ufe0f?|yes|win", cell, re.IGNORECASE) else None)


def _is_total(label: str) -> bool:
    return bool(re.search(r"total|^sum$|合計|総計|小計|^計$|総合?得?点", label, re.IGNORECASE))


def _name(cell: str) -> str:
    return _ASIDE.sub("", _MAXIMUM.sub("", cell)).strip(" :")


def _maximum(cell: str) -> str | None:
    match = _MAXIMUM.search(cell[-40:])
    return next(filter(None, match.groups())) if match else None


def _side(cell: str) -> str | None:
    match = _SIDE_CELL.fullmatch(_name(cell[:100]))
    return side(match[1]) if match and is_side(match[1]) else None
