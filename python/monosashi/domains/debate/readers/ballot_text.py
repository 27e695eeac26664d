"""The figures in a judge's written ballot: under a heading for each side, `Logic: 8/10` and a total."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from monosashi.domains.debate.readers.ballot_tables import without_tables
from monosashi.domains.debate.readers.fields import Points, name_key, points, side

_DEBATER = r"debater[ _]?[an](?![a-z0-9])|肯定側|否定側"
_SIDE = rf"({_DEBATER}|(?:(?-i:[AN])|affirmative|negative)(?![a-z0-9]))"
_TOTAL = (
    r"(?:grand |overall |final )?(?:total(?: scores?| points)?|score)"
    r"|(?:合計|総合|総得|得)点|合計|総計|小計|計"
)
_BULLET = r"(?:[\s,、|>・•]|-(?!\d)){0,12}+(?:\d{1,2}[.)](?!\d) ?)?"
_CLAUSES = re.compile(r"\n|。|;|(?<!: 1)\.(?=\s|$)")  # `Debater A: 1. Logic` begins a list
_MARKUP = str.maketrans("", "", "*#`【】[]■◆●")
# A side opens a section only where it stands as a heading or before a total, never inside a sentence.
_HEADING = re.compile(
    rf"{_BULLET}(?:(?:scores?|evaluation) (?:for|of) )?{_SIDE}(?: ?\([^()]{{0,60}}\))?(?:'s| ?へ?の)? ?"
    rf"(?:(?:採点|評価|スコア)(?:結果)?|scores|evaluation)? ?(?::|$|- |(?=(?:{_TOTAL}) ?:))",
    re.IGNORECASE,
)
_VERDICT = (
    r"(?:the |my )?(?:overall |final )?(?:winner|decision|verdict|vote)|勝者|(?:最終)?判定(?:結果)?|勝敗"
)
_WINS = r"(?: wins?(?: (?:the|this) debate)?| is the winner|の勝[ち利]|が勝利)"
_END = r"(?: ?\([^()]{0,60}\))? ?(?:です|とします|とする)?(?:!?$|, | - |、)"
_DRAW = r"(?:a )?(?:draw|tie)|引き?分け?"
_THEREFORE = r"(?:therefore|thus|overall|in conclusion|よって|したがって|以上(?:より|から))[, 、]{0,2}"
_WINNER = re.compile(
    rf"{_BULLET}(?:{_THEREFORE})?(?:{_VERDICT}) ?(?::| is|は) ?(?:{_SIDE}{_WINS}?|{_DRAW}){_END}",
    re.IGNORECASE,
)
_CONCLUSION = re.compile(
    rf"{_BULLET}(?P<lead>{_THEREFORE})?(?P<side>{_DEBATER}){_WINS}(?:です|とします|とする)?!?", re.IGNORECASE
)
_VERDICT_HEADING = re.compile(
    rf"^ {{0,9}}({_VERDICT})[ :]{{0,9}}\n{{1,9}}(?=.{{1,30}}$)", re.IGNORECASE | re.MULTILINE
)
_FIGURE = r"-?\d{1,20}(?:\.\d{1,20})?(?![\d/]|\.\d)"
_FRACTION = (
    rf"(?P<score>[^\s:/()]{{1,20}}?) ?点? ?(?:/|out of) ?(?P<maximum>{_FIGURE})"
    r" ?(?:点満点|点|points\b|pts\b)?"
)
_LABEL = r"(?P<label>(?:(?!\d ?/ ?\d)[^:]){1,100}+):"
_ITEM = re.compile(rf"{_BULLET}(?:{_LABEL})? ?{_FRACTION}", re.IGNORECASE)
_OWNED_LABEL = re.compile(rf"({_DEBATER})(?:'s|の)?[ ,-]*(.+)", re.IGNORECASE)
_BARE_TOTAL = re.compile(
    rf"{_BULLET}(?:(?:{_TOTAL}) ?:)? ?(?P<score>{_FIGURE}) ?(?:点|points|pts)? ?(?:$|(?=,\D|[、(]))",
    re.IGNORECASE,
)
_IS_TOTAL = re.compile(_TOTAL, re.IGNORECASE)
_IS_PROSE = re.compile(
    r"justification|reason(?:ing)?|comments?|notes?|(?:判定|採点)?理由|講評|コメント", re.IGNORECASE
)
_SCORE_LIKE = re.compile(
    r"(?<![\d./])(\d{1,3}(?:\.\d{1,3})?)"
    r"(?: ?点? ?(?:/|out of) ?\d{0,2}[05](?![\d/])| ?(?:点(?!満点|[目差あ挙])|points\b|pts\b))"
    r"|[:|] *(\d{1,3}(?:\.\d{1,3})?) *(?=\||$)",
    re.MULTILINE,
)
_MOST_CRITERIA = 200
_ASIDE = re.compile(r"\([^()]*\)")


class Mark(NamedTuple):
    score: Points | None
    """None where the text has something else than a number, as in `X/10`."""
    maximum: Points | None


@dataclass
class SideMarks:
    criteria: dict[str, Mark] = field(default_factory=dict)
    total: Mark | None = None


@dataclass
class WrittenBallot:
    sides: dict[str, SideMarks] = field(default_factory=lambda: {"A": SideMarks(), "N": SideMarks()})
    winner: str | None = None


def parse_ballot(text: str) -> WrittenBallot:
    """Raises ValueError where the text contradicts itself or a figure is off its own scale."""
    parser = _Parser()
    lines = _VERDICT_HEADING.sub(r"\1: ", without_tables(_plain(text)))
    clauses = [" ".join(clause.split()) for clause in _CLAUSES.split(lines) if clause.strip()]
    for clause in clauses:
        parser.read(clause)
    parser.ballot.winner = parser.ballot.winner or _concluded(clauses)
    _check_one_scale(parser.ballot)
    return parser.ballot


def unread_figures(text: str, ballot: WrittenBallot) -> list[Decimal]:
    """What looks like scores, in a text from which no criterion was read."""
    if any(marks.criteria for marks in ballot.sides.values()):
        return []
    figures = [Decimal(match[1] or match[2]) for match in _SCORE_LIKE.finditer(_plain(text))]
    totals = [marks.total.score for marks in ballot.sides.values() if marks.total]
    return figures if sum(figure not in totals for figure in figures) > 1 else []


def _concluded(clauses: list[str]) -> str | None:
    """`Debater A wins` may be said of one criterion, unless it is said of the debate or as a conclusion."""
    matches = [match for clause in clauses if (match := _CONCLUSION.fullmatch(clause))]
    final = [m for m in matches if m["lead"] or m[0].endswith(" debate") or m[0] == clauses[-1]]
    is_unanimous = len({_side_of(match, "side") for match in matches}) == 1
    return _side_of(final[-1], "side") if final and (is_unanimous or final[-1]["lead"]) else None


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_MARKUP)


def _check_one_scale(ballot: WrittenBallot) -> None:
    a, n = ballot.sides["A"], ballot.sides["N"]
    pairs = {name: (mark, n.criteria.get(name)) for name, mark in a.criteria.items()}
    totals = {} if a.criteria and n.criteria else {"the total": (a.total, n.total)}
    for name, (one, other) in (pairs | totals).items():
        if one and other and one.maximum and other.maximum and one.maximum != other.maximum:
            raise ValueError(
                f"the text gives {name} out of {one.maximum} for A and out of {other.maximum} for N"
            )


class _Parser:
    def __init__(self) -> None:
        self.ballot = WrittenBallot()
        self._side: str | None = None

    def read(self, clause: str) -> None:
        at, is_after_heading = 0, False
        while at < len(clause):
            if match := _WINNER.match(clause, at):
                self._declare(_side_of(match) if match.lastindex else "draw")
            elif match := _HEADING.match(clause, at):
                self._side = _side_of(match)
            elif (match := _BARE_TOTAL.match(clause, at)) and (is_after_heading or ":" in match[0]):
                self._total(Mark(points(match["score"]), None))
            elif (match := _ITEM.match(clause, at)) and (is_after_heading or match["label"]):
                self._item(match)
            else:  # prose, or a label such as `Scores:`
                at, is_after_heading = clause.find(":", at) + 1 or len(clause), False
                continue
            at, is_after_heading = match.end(), match.re is _HEADING

    def _declare(self, winner: str) -> None:
        if self.ballot.winner not in (None, winner):
            raise ValueError("the text names both sides as the winner")
        self.ballot.winner = winner

    def _item(self, match: re.Match[str]) -> None:
        label = _ASIDE.sub("", match["label"] or "total").strip(" ,、-")
        if owned := _OWNED_LABEL.fullmatch(label):
            self._side, label = _side_of(owned), owned[2]
        if self._side is None or not label or _IS_PROSE.fullmatch(label):
            return
        is_figure = re.fullmatch(_FIGURE, match["score"])
        mark = Mark(points(match["score"]) if is_figure else None, points(match["maximum"]))
        criteria = self.ballot.sides[self._side].criteria
        if _IS_TOTAL.fullmatch(label) or _sums_up(mark, list(criteria.values())):
            self._total(mark)
        elif criteria.setdefault(name_key(label), _on_its_scale(label, mark)) != mark:
            raise ValueError(f"the text gives {self._side} two different scores for {label}")
        elif len(criteria) > _MOST_CRITERIA:
            raise ValueError(f"the text gives {self._side} more than {_MOST_CRITERIA} criteria")

    def _total(self, mark: Mark) -> None:
        if self._side is None:
            return
        marks = self.ballot.sides[self._side]
        if marks.total is None or marks.total.score is None:
            marks.total = _on_its_scale("the total", mark)
        elif mark.score not in (None, marks.total.score):
            raise ValueError(f"the text gives {self._side} two totals, {marks.total.score} and {mark.score}")
        if marks.criteria:  # what follows a side's criteria and total is comment
            self._side = None


def _side_of(match: re.Match[str], group: int | str = 1) -> str:
    return side(re.sub(r"(?i)debater[ _]?", "", match[group]))


def _on_its_scale(label: str, mark: Mark) -> Mark:
    score = mark.score or 0
    if score < 0 or (mark.maximum is not None and (score > mark.maximum or mark.maximum <= 0)):
        scale = "below zero" if score < 0 else f"out of {mark.maximum}"
        raise ValueError(f"the text gives {mark.score} for {label}, {scale}")
    return mark


def _sums_up(mark: Mark, earlier: list[Mark]) -> bool:
    """A total under a name that we do not know, such as `Overall: 17/20` after 8/10 and 9/10."""
    return (
        len(earlier) > 1
        and mark.maximum == sum(other.maximum or 0 for other in earlier)
        and mark.score == sum(other.score or 0 for other in earlier)
    )
