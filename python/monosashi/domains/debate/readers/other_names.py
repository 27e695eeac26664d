"""Fields and columns that decide a debate, written under another name or in another place."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import BaseModel

from monosashi.domains.debate.readers.fields import is_side
from monosashi.ingest.extras import Extra, extras, first_problems, lacks, name_unread
from monosashi.ingest.files import InputFile
from monosashi.ingest.reader import Problem
from monosashi.ingest.seeds import seeds

_WINNER = re.compile(
    r"\b(win|wins|won|winner|winning|victor|victory|votes?|voted|decision|verdict|ruling|result|outcome|"
    r"pick|choice|preferred|loser|went|awarded|champion)\b|勝|敗者|判定|投票|票$|結果|軍配"
)
_NO_WINNER = re.compile(r"\b(confidence|margin|count|expected|predicted)\b|予想|[準決]勝")
_ADJUSTMENT = re.compile(
    r"weight|penalt|deduct|bonus|multiplier|\b(adjust|correct|revis|amend)\w*|\b(final|new) score|"
    r"減点|加点|重み|ウェイト|係数|倍率|(修正|訂正|補正)"
)
_VOID = re.compile(
    r"\b(void|voided|invalid|disqualified|excluded?|cancell?ed|trainee|shadow)\b|無効|失格|除外|取消"
)
_SCALE = re.compile(r"^(scale|rubric|max|maximum|max (score|points)|out of|score (scale|range))$|満点|尺度")
_TEAMS = re.compile(r"team|player|debater|speaker|model|side|competitor|チーム|参加|対戦|出場|選手")
_FRACTION = re.compile(r"(?<![\d/])\d+点? ?[/／] ?\d+(?![\d/])")
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?点?")


def misnamed_fields(
    file: InputFile, record: BaseModel, given: Mapping[str, Any], kind: str = "field"
) -> list[Problem]:
    """The added fields that would change the result. No table holds the rest, so they are named."""
    found = list(extras(record, given))
    name_unread(file, found, kind)
    return first_problems((extra, _problem(extra)) for extra in found)


def _problem(extra: Extra) -> Problem | None:
    fields = type(extra.owner).__pydantic_fields__
    for field, tells in _SIGNS.items():
        if field in fields and tells(extra):
            return extra.problem(field, f"write it as {field}, or add {field} beside it")
    if _changes_points(extra):
        cause = (
            "no weight, penalty, correction or exclusion is applied; work it into the scores and remove it"
        )
        return Problem(cause, extra.path)
    return None


def _is_absent(extra: Extra, field: str) -> bool:
    return lacks(extra.owner, field) or not getattr(extra.owner, field)


def _is_winner(extra: Extra) -> bool:
    """By its name only: `A` is also a court or a grade, and `aff` a speaker's side."""
    if not _is_absent(extra, "winner") or not extra.word or extra.is_remark or extra.is_named(_NO_WINNER):
        return False
    return extra.is_named(_WINNER) and (is_side(extra.word) or extra.affirms)


def _is_by_side(extra: Extra) -> bool:
    return isinstance(extra.value, dict) and len(extra.value) == 2 and all(map(is_side, extra.value))


def _is_ballot(extra: Extra) -> bool:
    if any(extra.has_keys("judge_id", key) for key in ("scores", "winner")):
        return True
    if not _is_absent(extra, "ballots"):
        return False
    return extra.has_keys("scores") or bool(len(extra.keys) == 1 and _OF_A_BALLOT.search(extra.keys[0]))


def _is_scores(extra: Extra) -> bool:
    if not _is_absent(extra, "scores") or not _is_by_side(extra):
        return False
    return all(isinstance(each, dict) or _NUMBER.fullmatch(str(each)) for each in extra.value.values())


def _is_ballot_text(extra: Extra) -> bool:
    is_absent = _is_absent(extra, "content") and _is_absent(extra, "reasoning")
    return is_absent and isinstance(extra.value, str) and len(_FRACTION.findall(extra.value)) > 1


def _is_rubric(extra: Extra) -> bool:
    if not _is_absent(extra, "rubric") or "ballots" not in type(extra.owner).__pydantic_fields__:
        return False
    standard = seeds()["debate_rubrics"].rows["standard"]
    is_other_scale = extra.is_named(_SCALE) and extra.word.isdigit() and extra.word not in standard.values()
    return is_other_scale or extra.has_keys("criteria", "max")


def _is_participants(extra: Extra) -> bool:
    is_names = _is_by_side(extra) and all(isinstance(name, str) for name in extra.value.values())
    return is_names and _is_absent(extra, "participants") and extra.is_named(_TEAMS)


def _changes_points(extra: Extra) -> bool:
    if extra.is_named(_VOID) and extra.is_yes:
        return True
    if _VOID.fullmatch(extra.word) and not extra.is_remark:
        return True
    if not (_NUMBER.fullmatch(extra.word) and extra.is_named(_ADJUSTMENT)) or extra.is_remark:
        return False
    return float(extra.word.removesuffix("点")) != (1 if extra.is_named(_FACTOR) else 0)


_OF_A_BALLOT = re.compile(r"^(judge|annotator|rater|adjudicator)(_id)?$|scores$")
_FACTOR = re.compile(r"weight|multiplier|重み|ウェイト|係数|倍率")
_SIGNS: Mapping[str, Callable[[Extra], bool]] = {
    "winner": _is_winner,
    "scores": _is_scores,
    "content": _is_ballot_text,
    "ballots": _is_ballot,
    "rubric": _is_rubric,
    "participants": _is_participants,
}
