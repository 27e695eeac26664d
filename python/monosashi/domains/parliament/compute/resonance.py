"""Resonance: how much nearer other members' later speeches are to a question than their earlier ones were."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from operator import itemgetter

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from monosashi.core.fingerprints import rows_hash
from monosashi.core.sql import literal
from monosashi.modelkit.parameters import parameter
from monosashi.modelkit.reuse import reusing
from monosashi.modelkit.types import Connection, Relation

_SCHEMA = pa.schema(
    {
        "question_id": pa.string(),
        "earlier_similarity": pa.float64(),
        "later_similarity": pa.float64(),
        "nearest_later_id": pa.string(),
    }
)
_BATCH_ROWS = 10_000
_BLOCK_QUESTIONS = 256


@dataclass(frozen=True)
class Window:
    day_count: int
    max_speech_count: int
    min_speech_count: int
    neighbour_count: int


@dataclass(frozen=True)
class _Day:
    number: int
    ids: NDArray[np.object_]
    members: NDArray[np.int64]
    is_question: NDArray[np.bool_]
    vectors: NDArray[np.float32]
    """Whole numbers, so that a dot product is the same whatever else is multiplied with it."""
    lengths: NDArray[np.float64]


def changed_resonance(
    connection: Connection, last: Relation | None, speeches: Relation, parameters: Relation
) -> pa.Table:
    """Within each `assembly`. A question is compared again only if the days that it can look at changed."""
    reach = f"interval {int(parameter(parameters, 'resonance_day_count'))} day"
    frame = f"range between {reach} preceding and {reach} following"
    around = f"over (partition by assembly order by spoken_on {frame})"
    days = speeches.aggregate(
        f"assembly, spoken_on, {rows_hash('utterance_id, spoken_on, member_id, vector')} as content"
    )
    fingerprinted = days.select(f"assembly, spoken_on, sum(content) {around} as fingerprint").set_alias(
        "days"
    )
    fingerprints = (
        speeches.filter("is_question")
        .join(fingerprinted, "assembly, spoken_on")
        .select("utterance_id as question_id, fingerprint")
    )

    def compare(questions: Relation) -> pa.Table:
        marked = speeches.join(questions, "utterance_id = question_id", how="left").select(
            "* exclude (is_question), question_id is not null as is_question"
        )
        spans = marked.filter("is_question").aggregate("assembly, min(spoken_on), max(spoken_on)")
        tables = [_SCHEMA.empty_table()]
        for assembly, first, final in spans.order("assembly").fetchall():
            own = marked.filter(f"assembly = {literal(assembly)}")
            near = f"spoken_on between date '{first}' - {reach} and date '{final}' + {reach}"
            tables.append(resonance_similarities(own.filter(near), parameters))
        return pa.concat_tables(tables)

    return reusing(connection, last, fingerprints, compare, parameters)


def resonance_similarities(speeches: Relation, parameters: Relation) -> pa.Table:
    """`speeches` has `utterance_id, spoken_on, member_id, is_question, vector`."""
    names = ("day_count", "max_speech_count", "min_speech_count", "neighbour_count")
    window = Window(**{name: int(parameter(parameters, f"resonance_{name}")) for name in names})
    # A window ends inside a day. In order of id, the committees with low numbers would always be inside.
    ordered = speeches.select("spoken_on, utterance_id, member_id, is_question, vector").order(
        "spoken_on, md5(utterance_id)"
    )
    tables = (table for days in _with_sides(_days(ordered), window) for table in _compare(*days, window))
    return pa.concat_tables([_SCHEMA.empty_table(), *tables])


def _days(speeches: Relation) -> Iterator[_Day]:
    batches = speeches.to_arrow_reader(_BATCH_ROWS)
    rows = (row for batch in batches for row in zip(*batch.to_pydict().values(), strict=True))
    numbers: dict[str, int] = {}
    for day, of_day in groupby(rows, itemgetter(0)):
        _, ids, members, is_question, codes = zip(*of_day, strict=True)
        vectors = np.frombuffer(b"".join(codes), np.int8).reshape(len(ids), -1).astype(np.float32)
        yield _Day(
            day.toordinal(),
            np.array(ids, object),
            np.array([numbers.setdefault(member, len(numbers)) for member in members]),
            np.array(is_question, bool),
            vectors,
            np.linalg.norm(vectors.astype(np.float64), axis=1),
        )


def _with_sides(days: Iterator[_Day], window: Window) -> Iterator[tuple[_Day, list[_Day], list[_Day]]]:
    """Each day that has a question, with the days before and after it, nearest first. No more are held."""
    past: deque[_Day] = deque()
    coming: deque[_Day] = deque()

    def ahead() -> Iterator[_Day]:
        yield from tuple(coming)
        for day in days:
            coming.append(day)
            yield day

    while today := next(ahead(), None):
        coming.popleft()
        past = deque(_within(past, today, window))
        if today.is_question.any():
            yield today, list(past), list(_within(ahead(), today, window))
        past.appendleft(today)


def _within(days: Iterable[_Day], today: _Day, window: Window) -> Iterator[_Day]:
    count = 0
    for day in takewhile(lambda day: abs(day.number - today.number) <= window.day_count, days):
        yield day
        count += len(day.ids)
        if count >= window.max_speech_count:
            return


def _compare(
    today: _Day, earlier: Sequence[_Day], later: Sequence[_Day], window: Window
) -> Iterator[pa.Table]:
    # The nearest of more speeches are nearer, so both sides get the same number.
    size = min(window.max_speech_count, *(sum(len(day.ids) for day in side) for side in (earlier, later)))
    needed = max(window.min_speech_count, window.neighbour_count)
    if size < needed:
        return
    later_ids = np.concatenate([day.ids for day in later])
    questions = np.flatnonzero(today.is_question)
    for start in range(0, len(questions), _BLOCK_QUESTIONS):
        block = questions[start : start + _BLOCK_QUESTIONS]
        before, after = (_cosines(today, block, side, size) for side in (earlier, later))
        is_enough = np.minimum(np.isfinite(before).sum(axis=1), np.isfinite(after).sum(axis=1)) >= needed
        means = [_mean_of_nearest(side, window.neighbour_count) for side in (before, after)]
        columns = [today.ids[block], *means, later_ids[after.argmax(axis=1)]]
        yield pa.table([column[is_enough] for column in columns], schema=_SCHEMA)


def _cosines(
    today: _Day, questions: NDArray[np.intp], side: Sequence[_Day], size: int
) -> NDArray[np.float64]:
    """Questions × the side's first `size` speeches. The asker's own are −∞."""
    vectors = today.vectors[questions]
    products = np.hstack([vectors @ day.vectors.T for day in side])[:, :size]
    cosines: NDArray[np.float64] = products / np.concatenate([day.lengths for day in side])[:size]
    cosines /= today.lengths[questions, None]
    cosines[today.members[questions, None] == np.concatenate([day.members for day in side])[:size]] = -np.inf
    return cosines


def _mean_of_nearest(cosines: NDArray[np.float64], count: int) -> NDArray[np.float64]:
    return np.asarray(np.sort(np.partition(cosines, -count)[:, -count:]).mean(axis=1).round(9))
