"""Debates as JSON or JSON Lines."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from monosashi.domains.debate.readers.fields import Name, Score, Side, Stage, Winner, name_key, side, unit
from monosashi.domains.debate.readers.other_names import misnamed_fields
from monosashi.ingest.fields import Day, Input, OrDash, Text, folded, peek, shown, validate
from monosashi.ingest.files import InputFile
from monosashi.ingest.formats import entries
from monosashi.ingest.open_input import OpenInput
from monosashi.ingest.reader import Problem, Record, Reject, Row


class _Rubric(Input):
    """A name, or a debate's own criteria and scale."""

    name: Name | None = None
    criteria: list[Name] | None = Field(None, min_length=1)
    min: Score = None
    max: Score = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.name and (self.criteria, self.min, self.max) == (None, None, None):
            return self
        if self.criteria is None or self.min is None or self.max is None:
            raise ValueError("a debate's own rubric needs criteria, min and max")
        if self.min >= self.max:
            raise ValueError(f"min ({self.min}) should be below max ({self.max})")
        if len(set(self.criteria) - {""}) < len(self.criteria):
            raise ValueError("a criterion is blank or listed twice")
        return self


class _Turn(Input):
    stage: Stage
    side: Side
    text: Text


class _Ballot(OpenInput):
    guarded = ("scores", "winner")

    judge_id: Text
    scores: dict[str, dict[str, Score] | None] = Field(default_factory=dict)
    winner: Winner = None
    comment: Text | None = None

    @field_validator("scores")
    @classmethod
    def _by_side(cls, scores: dict[str, Any]) -> dict[str, Any]:
        return _by_side(scores)

    def marks(self) -> list[tuple[str, str, Any]]:
        """Side, criterion and score, in an order that does not depend on the file's."""
        marks = [
            (side, name_key(criterion), score)
            for side, scores in self.scores.items()
            for criterion, score in (scores or {}).items()
            if score is not None
        ]
        return sorted(marks)


def _named(rubric: Any) -> Any:
    return {"name": rubric} if isinstance(rubric, str) else rubric


class _Debate(OpenInput):
    guarded = ("participants", "rubric", "turns", "ballots")

    debate_id: Text
    topic: Text | None = None
    date: Annotated[Day | None, OrDash] = None
    participants: dict[str, Text | None] = Field(default_factory=dict)
    rubric: Annotated[_Rubric | None, BeforeValidator(_named)] = None
    turns: list[_Turn] = Field(default_factory=list)
    ballots: list[_Ballot] = Field(default_factory=list)

    @field_validator("participants")
    @classmethod
    def _by_side(cls, participants: dict[str, Any]) -> dict[str, Any]:
        return _by_side(participants)

    @model_validator(mode="after")
    def _one_ballot_each(self) -> Self:
        first: dict[str, _Ballot] = {}
        for ballot in self.ballots:
            other = first.setdefault(ballot.judge_id, ballot)
            if other is not ballot and _content(other) != _content(ballot):
                raise ValueError(f"{shown(ballot.judge_id)} has two different ballots; keep one")
        return self


def read(file: InputFile) -> Iterator[Record | Reject]:
    for entry in entries(file):
        debate = validate(_Debate, entry)
        if isinstance(debate, list):
            debate_id = peek(Text, entry, "debate_id")
            yield Reject(entry.place, debate, debate_id and unit(debate_id))
        elif problems := _as_stranger(debate, entry.value) or misnamed_fields(file, debate, entry.value):
            yield Reject(entry.place, problems, unit(debate.debate_id))
        else:
            yield Record(entry.place, unit(debate.debate_id), _rows(debate))


def _as_stranger(debate: _Debate, given: Mapping[str, Any]) -> list[Problem]:
    """Annotations and results from other tools name a debate too."""
    others = [key for key in given if key not in _Debate.model_fields]
    if not others or debate.model_fields_set - {"debate_id", "date"}:
        return []
    cause = (
        f"looks like another tool's export: beside debate_id it has {shown(', '.join(others))}, and no "
        "topic, participants, rubric, turns or ballots. Move it out of debate/, or give it those fields"
    )
    return [Problem(cause)]


def _rows(debate: _Debate) -> Mapping[str, list[Row]]:
    debate_id = debate.debate_id
    ballots = sorted({ballot.judge_id: ballot for ballot in debate.ballots}.items())
    header: dict[str, Any] = {
        "debate_id": debate_id,
        "source": "record",
        "topic": debate.topic,
        "held_on": debate.date,
        "participant_a": debate.participants.get("A") or None,
        "participant_n": debate.participants.get("N") or None,
        "participant_keys": ["".join(folded(debate.participants.get(who) or "").split()) for who in "AN"],
    }
    if (rubric := debate.rubric) and rubric.criteria:
        header |= {"criteria": rubric.criteria, "min_score": rubric.min, "max_score": rubric.max}
    elif rubric:
        header["rubric"] = rubric.name
    return {
        "debate_debates": [header],
        "debate_turns": [
            {"debate_id": debate_id, "turn_number": number, **dict(turn)}
            for number, turn in enumerate(debate.turns, start=1)
        ],
        "debate_ballots": [
            {"debate_id": debate_id, "judge_id": judge_id, "winner": ballot.winner, "comment": ballot.comment}
            for judge_id, ballot in ballots
        ],
        "debate_scores": [
            {"debate_id": debate_id, "judge_id": judge_id, "side": side, "criterion": name, "score": score}
            for judge_id, ballot in ballots
            for side, name, score in ballot.marks()
        ],
    }


def _by_side(values: Mapping[str, Any]) -> dict[str, Any]:
    by_side = {side(name): value for name, value in values.items()}
    if len(by_side) < len(values):
        raise ValueError("one side is given under two names")
    return by_side


def _content(ballot: _Ballot) -> tuple[object, ...]:
    return ballot.marks(), ballot.winner, ballot.comment
