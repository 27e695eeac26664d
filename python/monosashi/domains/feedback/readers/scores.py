"""Scores from 0 to 100, and how to tell those that were typed on another scale."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from monosashi.domains.feedback.readers.fields import GRADES
from monosashi.domains.feedback.readers.marks import rating, refuse_symbols
from monosashi.ingest.fields import OrDash, Percent, folded
from monosashi.ingest.reader import Problem

SCORE_COLUMN = "decimal(9, 6)"
_LOWEST_GRADE = min(GRADES.values())
_ROUND_STEP = 5


class _Percentage(Decimal):
    """A score that was typed with its % sign, which leaves no doubt of its scale."""


def _six_places(score: Decimal) -> Decimal:
    """A program that wrote 56.666666666666671 meant 56⅔, which must not be over 20 above 36⅔."""
    return score.quantize(Decimal("0.000001")) + 0


def _as_typed(value: Any, read: ValidatorFunctionWrapHandler) -> Decimal:
    refuse_symbols(str(value))
    score: Decimal = read(value)
    return _Percentage(score) if "%" in folded(value) else score


def _as_on_a_form(value: Any, read: ValidatorFunctionWrapHandler) -> Any:
    """A cell or a JSON string may hold whatever a form's 納得度 line may, such as `まあ納得（50%）`."""
    try:
        return read(value)
    except ValidationError:
        if not isinstance(value, str):
            raise
    chosen = rating(value)
    return None if chosen is None else read(f"{chosen}{'%' * ('%' in folded(value))}")


Score = Annotated[Percent, Field(ge=0, le=100), AfterValidator(_six_places), WrapValidator(_as_typed)]
Rating = Annotated[Score | None, OrDash, WrapValidator(_as_on_a_form)]
Gap = Annotated[Percent, Field(ge=-100, le=100), AfterValidator(_six_places)]


def off_scale_rows(rows: Sequence[tuple[Hashable, Mapping[str, Any]]]) -> dict[int, list[Problem]]:
    """The problems of `off_scale` by position, for rows that each come with the sheet that they are of."""
    sheets: defaultdict[Hashable, list[int]] = defaultdict(list)
    for position, (sheet, _) in enumerate(rows):
        sheets[sheet].append(position)
    faults: dict[int, list[Problem]] = {}
    for positions in sheets.values():
        for field in ("ai_confidence", "y_confidence"):
            for index, problem in off_scale(field, [rows[position][1][field] for position in positions]):
                faults.setdefault(positions[index], []).append(problem)
    return faults


def off_scale(field: str, scores: Sequence[Decimal | None]) -> Iterator[tuple[int, Problem]]:
    """The first of one rater's scores for one ticker that seems to be on another scale, with its position.

    A low score is believed where it has a % sign, where it is a 5 among scores of the usual scale, and where
    it is in the minority among scores that are finer than steps of 5. No fraction is believed.
    """
    given = [score for score in scores if score]
    usual = [score for score in given if score > _LOWEST_GRADE]
    is_fine_grained = 2 * len(usual) > len(given) and any(score % _ROUND_STEP for score in usual)
    for position, score in enumerate(scores):
        if not score or score >= _LOWEST_GRADE:
            continue
        is_believed = isinstance(score, _Percentage) or is_fine_grained or (score == _ROUND_STEP and usual)
        typed = f"{score.normalize():f}"
        if score < 1:
            cause = (
                f"looks like a fraction, but scores run from 0 to 100; write {(score * 100).normalize():f}"
            )
        elif not is_believed:
            cause = (
                "looks like a fraction or a grade out of 5 or 10, but scores run from 0 to 100; "
                f"convert it, or write {typed}% if that is meant"
            )
        else:
            continue
        yield position, Problem(f"{cause}, and look over the other scores", field, typed)
        return
