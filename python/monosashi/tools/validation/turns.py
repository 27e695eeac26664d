"""How well a release pairs answers with questions, tells answers that refuse and classes questions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import duckdb

from monosashi.tools.validation.label_files import NO_QUESTION, Label
from monosashi.tools.validation.measurement import Measurement, Skipped


class Judged(NamedTuple):
    truth: str
    guess: str
    weight: float


def accuracy(items: Sequence[Judged]) -> float:
    return sum(item.weight for item in items if item.guess == item.truth) / sum(item.weight for item in items)


def f1(items: Sequence[Judged], positive: str) -> float:
    hits = sum(item.weight for item in items if item.guess == item.truth == positive)
    named = sum(item.weight * ((item.guess == positive) + (item.truth == positive)) for item in items)
    return 2 * hits / named if named else 0.0


def macro_f1(items: Sequence[Judged]) -> float:
    """Over the classes that are labelled or guessed."""
    classes = sorted({item.truth for item in items} | {item.guess for item in items})
    return sum(f1(items, name) for name in classes) / len(classes)


@dataclass(frozen=True)
class _Task:
    """`sql` selects utterance_id, guess and baseline. A null baseline stands for the commonest label."""

    name: str
    measure: str
    reach: float
    score: Callable[[Sequence[Judged]], float]
    baseline_name: str
    sql: str


_ANSWERS = """(select question_id, is_refusal, unnest(answer_ids) as utterance_id from parliament.answers)"""
_TASKS = (
    _Task(
        "question",
        "Question-answer pairing, accuracy",
        0.97,
        accuracy,
        "whoever has a position answers the last who has none",
        f"""select
            utterance_id,
            coalesce(question_id, '{NO_QUESTION}') as guess,
            regexp_matches(coalesce(speaker_label, ''), '(委員長|議長|会長)(（.*）)?$') as presides,
            last_value(if(speaker_position is null and not presides, utterance_id, null) ignore nulls)
                over (partition by meeting_id order by speech_order) as asked,
            coalesce(if(speaker_position is null or presides, null, asked), '{NO_QUESTION}') as baseline
        from parliament.utterances left join {_ANSWERS} using (utterance_id)""",
    ),
    _Task(
        "refusal",
        "Refusal against real answer, F1",
        0.85,
        partial(f1, positive="refusal"),
        "the word sashihikae",
        f"""select
            utterance_id,
            if(is_refusal, 'refusal', 'answer') as guess,
            if(contains(text, '差し控え'), 'refusal', 'answer') as baseline
        from parliament.utterances left join {_ANSWERS} using (utterance_id)""",
    ),
    _Task(
        "context_class",
        "Context class, macro-F1",
        0.70,
        macro_f1,
        "the commonest class",
        """select utterance_id, coalesce(inferred_class, 'other') as guess, null as baseline
        from parliament.utterances left join parliament.exchanges on utterance_id = question_id""",
    ),
)
TASKS = tuple(task.name for task in _TASKS)
# The class is published as inferred, whatever a label says. A role is not, and it bears on its neighbours.
_CORRECTED = """
    select utterance_id from parliament.utterances
    where meeting_id in (
        select meeting_id from parliament.utterances join parliament.labels on utterance_id = item_id
        where task = 'role' and is_applied
    )
"""


def measure_turns(release: duckdb.DuckDBPyConnection, labels: Sequence[Label]) -> list[Measurement | Skipped]:
    """A speech that is in the warehouse and that the rules made nothing of counts, as an error if need be."""
    by_task = defaultdict(list)
    for label in labels:
        by_task[label.task].append(label)
    corrected = {item_id for (item_id,) in release.sql(_CORRECTED).fetchall()}
    return [_measure(release, task, by_task[task.name], corrected) for task in _TASKS]


def skipped_turns(reason: str) -> list[Skipped]:
    return [Skipped(task.measure, reason) for task in _TASKS]


def _measure(
    release: duckdb.DuckDBPyConnection, task: _Task, labels: Sequence[Label], corrected: Collection[str]
) -> Measurement | Skipped:
    if not labels:
        return Skipped(task.measure, f"no label has the task {task.name}")
    rows = release.sql(task.sql).select("utterance_id, guess, baseline").fetchall()
    guesses = {item_id: (guess, baseline) for item_id, guess, baseline in rows}
    missing = [label.item_id for label in labels if label.item_id not in guesses]
    found = [label for label in labels if label.item_id in guesses and label.item_id not in corrected]
    notes = []
    if missing:
        notes.append(f"{len(missing)} of {len(labels)} ids are not in the warehouse, such as {missing[0]}")
    if left_out := len(labels) - len(missing) - len(found):
        notes.append(f"{left_out} left out, as the build had role labels for their meetings")
    if not found:
        return Skipped(task.measure, "; ".join(notes))
    commonest = max(
        sorted({label.label for label in found}),
        key=lambda name: sum(label.weight for label in found if label.label == name),
    )
    ours, theirs = (
        [Judged(label.label, guesses[label.item_id][by] or commonest, label.weight) for label in found]
        for by in (0, 1)
    )
    notes.append(f"{sum(item.guess != item.truth for item in ours)} wrong")
    if len({label.weight for label in found}) > 1:
        notes.append(f"unweighted {task.score([item._replace(weight=1) for item in ours]):.3f}")
    notes.append(f"labelled by {', '.join(sorted({label.labelled_by for label in found}))}")
    return Measurement(
        task.measure,
        task.score(ours),
        task.reach,
        len(found),
        task.baseline_name,
        task.score(theirs),
        "; ".join(notes),
    )
