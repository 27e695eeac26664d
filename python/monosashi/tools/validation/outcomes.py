"""How well a release tells what became of requests, and what in an answer should count."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import duckdb
import pyarrow as pa
from numpy.typing import NDArray
from sklearn import metrics

from monosashi.tools.validation.label_files import Label
from monosashi.tools.validation.measurement import Measurement, Skipped

TASKS = ("outcome", "commitment", "counted")
Column = NDArray[Any]
_LEAST_RECALL = 0.7

_EXCHANGES = """
    select
        question_id, request_count, answer_rate, similarity,
        if(venue in ('plenary', 'written'), venue, 'committee') as venue,
        string_agg(text, '') as answer
    from parliament.exchanges
    join (select question_id, unnest(answer_ids) as utterance_id from parliament.answers where is_in_exchange)
        using (question_id)
    join (select utterance_id, text from parliament.utterances) using (utterance_id)
    where coverage is not null
    group by all
"""
# Each gives the rows that a task's labels name. What a label in the build changed is left out or not read.
_ITEMS = {
    "outcome": f"""
        select
            exchanges.* exclude (answer), inferred_outcome, met_probability, is_outcome_labelled,
            unnest([question_id || '/' || request_number, if(request_count = 1, question_id, null)])
                as item_id,
            case
                when contains(answer, '差し控え') then 'refused'
                when regexp_matches(answer, '検討|努め|取り組んでまいり') then 'deferred'
                else 'answered'
            end as by_words
        from parliament.requests join ({_EXCHANGES}) as exchanges using (question_id)""",
    "commitment": f"""
        select
            question_id as item_id, venue, regexp_matches(answer, '予定|までに') as by_words,
            question_id in (select question_id from parliament.commitments) as has_commitment
        from ({_EXCHANGES}) as exchanges
        anti join (from parliament.requests where is_outcome_labelled) using (question_id)""",
    "counted": f"""
        select question_id as item_id, venue, answer_id, start_offset, end_offset, kind, is_counted
        from parliament.answer_elements join ({_EXCHANGES}) using (question_id)
        anti join (from parliament.requests where is_outcome_labelled) using (question_id)""",
}
_IS_MET = "in ('committed', 'answered', 'rejected')"
_IS_LISTED = """len(list_filter(string_split(label, ' '), lambda place:
    regexp_extract(place, '^(.*)/', 1) = answer_id
    and try_cast(regexp_extract(place, '[0-9]+$') as integer) between start_offset and end_offset - 1)) > 0"""


def _auc(truth: Column, guess: Column, weights: Column) -> float:
    return float(metrics.roc_auc_score(truth, guess, sample_weight=weights))


def _kappa(truth: Column, guess: Column, weights: Column) -> float:
    return float(metrics.cohen_kappa_score(truth, guess, sample_weight=weights))


def _precision(truth: Column, guess: Column, weights: Column) -> float:
    return float(metrics.precision_score(truth, guess, sample_weight=weights, zero_division=0))


def _f1(truth: Column, guess: Column, weights: Column) -> float:
    return float(metrics.f1_score(truth, guess, sample_weight=weights, zero_division=0))


@dataclass(frozen=True)
class _Measure:
    """`columns` selects the truth, the guess and the baseline's guess from a task's items and labels."""

    name: str
    task: str
    reach: float
    score: Callable[[Column, Column, Column], float]
    baseline_name: str
    columns: str
    where: str = "true"
    least_recall: float = 0


_MEASURES = (
    _Measure(
        "Met or unmet by met_probability, AUC",
        "outcome",
        0.85,
        _auc,
        "three words of dodging",
        f"label {_IS_MET}, met_probability, by_words = 'answered'",
    ),
    _Measure(
        "Met or unmet by A_rate, AUC",
        "outcome",
        0.78,
        _auc,
        "its cosine alone",
        f"label {_IS_MET}, answer_rate, similarity",
        "request_count = 1 and not is_outcome_labelled",
    ),
    _Measure(
        "Outcome, Cohen's kappa",
        "outcome",
        0.55,
        _kappa,
        "three words of dodging",
        "label, inferred_outcome, by_words",
    ),
    _Measure(
        "Refused, precision",
        "outcome",
        0.80,
        _precision,
        "the word sashihikae",
        "label = 'refused', inferred_outcome = 'refused', by_words = 'refused'",
        least_recall=_LEAST_RECALL,
    ),
    _Measure(
        "Holds a commitment, F1",
        "commitment",
        0.70,
        _f1,
        "the words yotei and made ni",
        "label = 'yes', has_commitment, by_words",
    ),
    _Measure(
        "Counted elements that are right",
        "counted",
        0.85,
        _precision,
        "counting them all",
        f"{_IS_LISTED}, is_counted, true",
    ),
)


def skipped_outcomes(reason: str) -> list[Skipped]:
    return [Skipped(measure.name, reason) for measure in _MEASURES]


def measure_outcomes(
    release: duckdb.DuckDBPyConnection, labels: Sequence[Label]
) -> list[Measurement | Skipped]:
    """Each measure for committees, plenary sittings and written answers apart."""
    results: list[Measurement | Skipped] = []
    for task in TASKS:
        own, measures = (
            [label for label in labels if label.task == task],
            [each for each in _MEASURES if each.task == task],
        )
        if not own:
            results += [Skipped(measure.name, f"no label has the task {task}") for measure in measures]
            continue
        listed = release.from_arrow(pa.Table.from_pylist([label.model_dump() for label in own])).set_alias(
            "labels"
        )
        items = release.from_arrow(release.sql(_ITEMS[task]).join(listed, "item_id").to_arrow_table())
        note = f"{len(items.select('item_id').distinct())} of {len(own)} labels apply to this release"
        for measure in measures:
            results += list(_measured(measure, items)) or [
                Skipped(measure.name, f"{note}, too few to measure")
            ]
    return results


def _measured(measure: _Measure, items: duckdb.DuckDBPyRelation) -> Iterator[Measurement]:
    for venue in ("committee", "plenary", "written"):
        rows = items.filter(f"venue = '{venue}' and {measure.where}")
        table = rows.select(f"weight, labelled_by, {measure.columns}").to_arrow_table()
        weights, labellers, truth, guess, baseline = (column.to_numpy() for column in table.columns)
        if len(set(truth)) < 2:
            continue
        found = Measurement(
            f"{measure.name} ({venue})",
            measure.score(truth, guess, weights),
            measure.reach,
            len(truth),
            measure.baseline_name,
            measure.score(truth, baseline, weights),
            f"labelled by {', '.join(sorted(set(labellers)))}",
        )
        if measure.score in (_precision, _f1):
            recall = float(metrics.recall_score(truth, guess, sample_weight=weights))
            note = f"recall {recall:.2f} of {truth.sum()}; {guess.sum()} found; {found.note}"
            found = replace(found, note=note, meets_conditions=recall >= measure.least_recall)
        yield found
