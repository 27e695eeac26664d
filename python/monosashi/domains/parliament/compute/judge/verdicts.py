"""The judge's probabilities as a table for dbt. The thresholds that turn them into decisions are seeds."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyarrow as pa

from monosashi.domains.parliament.compute.judge.inputs import (
    Exchanges,
    Requests,
    Rows,
    column,
    read_exchanges,
    read_requests,
)
from monosashi.domains.parliament.compute.judge.stages import (
    ASKS,
    CLASSES,
    Chances,
    chances,
    readings,
)
from monosashi.domains.parliament.compute.judge.weights import fitted
from monosashi.domains.parliament.names import OUTCOMES
from monosashi.modelkit.types import Relation
from monosashi.text.batches import in_threads

_NUMBER, _CHANCE = pa.int32(), pa.float64()
_OUTCOME = pa.struct({"outcome": pa.string(), "probability": _CHANCE, "position": _NUMBER})
_CLASS = pa.struct({"context_class": pa.string(), "probability": _CHANCE})
_READINGS = pa.schema(
    {
        "question_id": pa.string(),
        "request_number": _NUMBER,
        "ask": pa.string(),
        "subject_probability": _CHANCE,
        "classes": pa.list_(_CLASS),
    }
)
_REQUEST = pa.struct({"request_number": _NUMBER, "outcomes": pa.list_(_OUTCOME)})
_SENTENCE = pa.struct(
    {
        "position": _NUMBER,
        "request_number": _NUMBER,
        "response_probability": _CHANCE,
        "commitment_probability": _CHANCE,
    }
)
_ELEMENT = pa.struct({"position": _NUMBER, "start_offset": _NUMBER, "probability": _CHANCE})
SCHEMA = pa.schema(
    {
        "question_id": pa.string(),
        "passage": _NUMBER,
        "requests": pa.list_(_REQUEST),
        "sentences": pa.list_(_SENTENCE),
        "elements": pa.list_(_ELEMENT),
    }
)
_BATCH_SENTENCES = 3000
_DIGITS = 4


def read(asking: Relation) -> pa.Table:
    """One row per request, with what it asks for, its class and whether it has a subject."""
    return pa.Table.from_batches(in_threads(_read, read_requests(asking, _BATCH_SENTENCES)), _READINGS)


def _read(requests: Requests) -> pa.RecordBatch:
    found = readings(requests, fitted())
    classes = {"context_class": np.tile(CLASSES, len(found.ask)), "probability": found.context_class.ravel()}
    columns = [
        *(requests.requests[name] for name in ("question_id", "request_number")),
        np.where(found.ask[:, ASKS.index("act")] > found.ask[:, ASKS.index("info")], "act", "info"),
        found.has_subject.round(_DIGITS),
        _lists(classes, _CLASS, np.arange(0, found.context_class.size, len(CLASSES))),
    ]
    return pa.record_batch(columns, names=_READINGS.names).cast(_READINGS)


def judge(asking: Relation, sentences: Relation, elements: Relation, due_dates: Relation) -> pa.Table:
    """One row per question and passage, with the probabilities of its requests, sentences and elements."""
    batches = read_exchanges(asking, sentences, elements, due_dates, _BATCH_SENTENCES)
    return pa.Table.from_batches(in_threads(_judged, batches), SCHEMA)


def _judged(exchanges: Exchanges) -> pa.RecordBatch:
    found = chances(exchanges, fitted())
    nearest, first = exchanges.best_pairs(found.responds), exchanges.passage_requests.starts
    requests = {
        "request_number": exchanges.requests["request_number"],
        "outcomes": _outcomes(exchanges, found),
    }
    sentences = {
        "position": exchanges.sentences["position"],
        "request_number": exchanges.requests["request_number"].take(exchanges.pairs.of[nearest]),
        "response_probability": found.responds[nearest],
        "commitment_probability": found.commits,
    }
    elements = {name: exchanges.elements[name] for name in ("position", "start_offset")}
    starts = exchanges.passage_sentences.starts
    columns = [
        *(exchanges.requests[name].take(first) for name in ("question_id", "passage")),
        _lists(requests, _REQUEST, first),
        _lists(sentences, _SENTENCE, starts),
        _lists(
            elements | {"probability": found.counts},
            _ELEMENT,
            exchanges.element_sentences.searchsorted(starts),
        ),
    ]
    return pa.record_batch(columns, names=SCHEMA.names).cast(SCHEMA)


def _outcomes(exchanges: Exchanges, found: Chances) -> pa.Array:
    """Each outcome of each request, with the sentence that would be the reason for it.

    That is known for all six, so that an outcome which a user's label sets has its sentence too.
    """
    role = found.role.copy()
    role[:, OUTCOMES.index("committed")] = found.commits
    best = np.column_stack(
        [exchanges.pairs.best(found.decides * np.sqrt(each)[exchanges.pair_sentences]) for each in role.T]
    ).ravel()
    positions = column(exchanges.sentences, "position")[exchanges.pair_sentences[best]]
    fields = {
        "outcome": np.tile(OUTCOMES, len(found.outcome)),
        "probability": found.outcome.ravel(),
        "position": pa.array(positions, mask=found.responds[best] == 0),
    }
    return _lists(fields, _OUTCOME, np.arange(0, len(best), len(OUTCOMES)))


def _lists(fields: Mapping[str, Any], kind: pa.StructType, starts: Rows) -> pa.Array:
    arrays = [
        pa.array(np.round(fields[field.name], _DIGITS) if field.type == _CHANCE else fields[field.name]).cast(
            field.type
        )
        for field in kind
    ]
    rows = pa.StructArray.from_arrays(arrays, fields=list(kind))
    return pa.ListArray.from_arrays(np.append(starts, len(rows)).astype(np.int32), rows)
