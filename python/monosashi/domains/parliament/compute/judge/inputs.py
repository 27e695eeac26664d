"""Exchanges as the judge takes them: arrays of requests, sentences and elements, and the pairs to weigh."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow import compute

from monosashi.modelkit.types import Relation
from monosashi.text.similarity.runs import column_runs, is_first, whole_runs

Reals = NDArray[np.float64]
Rows = NDArray[np.int64]
Flags = NDArray[np.bool_]
_KEY = ("question_id", "passage")


def column(table: pa.RecordBatch, name: str) -> NDArray[Any]:
    return np.asarray(table[name].to_numpy(zero_copy_only=False))


def flags(table: pa.RecordBatch, name: str) -> Flags:
    return column(table, name).astype(np.bool_)


class Runs:
    """Numbers the runs of neighbouring rows that belong together, and reduces values over each."""

    def __init__(self, numbers: Rows) -> None:
        self.of, self.starts = numbers, np.flatnonzero(is_first(numbers))
        self.sizes = np.diff(self.starts, append=len(numbers))

    def sum(self, values: Reals | Flags) -> Reals:
        return np.asarray(np.add.reduceat(values.astype(np.float64), self.starts))

    def max(self, values: Reals | Flags) -> Reals:
        return np.asarray(np.maximum.reduceat(values.astype(np.float64), self.starts))

    def best(self, values: Reals) -> Rows:
        """The row of each run's highest value; of equal ones, the first."""
        return np.lexsort((-values, self.of))[self.starts]

    @cached_property
    def places(self) -> Rows:
        """Each row's place in its run, from 0."""
        return np.arange(len(self.of)) - self.starts[self.of]


class Requests:
    """The requests of some whole passages. `asking` has a row per sentence, and `requests` per request."""

    def __init__(self, asking: pa.RecordBatch) -> None:
        self.asking = asking
        self.request_parts = Runs(column_runs(asking, *_KEY, "request_number"))
        self.requests = asking.take(self.request_parts.starts + self.request_parts.sizes - 1)
        self.passage_requests = Runs(column_runs(self.requests, *_KEY))

    def request_texts(self, is_asking: bool) -> list[str]:
        """Of each request, the wording of the sentences that ask, or of those that lead up to them."""
        texts = compute.if_else(flags(self.asking, "is_asking") == is_asking, self.asking["wording"], "")
        bounds = np.append(self.request_parts.starts, len(texts))
        return ["。".join(filter(None, each)) for each in pa.ListArray.from_arrays(bounds, texts).to_pylist()]


class Exchanges(Requests):
    """Some whole passages. A passage is a question with its whole answer, or with one responder's part.

    `sentences` has a row per sentence of an answer, and `elements` per figure or name in those. Every request
    is paired with every sentence of its passage.
    """

    def __init__(self, asking: pa.RecordBatch, sentences: pa.RecordBatch, elements: pa.RecordBatch) -> None:
        super().__init__(asking)
        self.sentences, self.elements = sentences, elements
        self.passage_sentences = Runs(column_runs(sentences, *_KEY))
        passages = self.passage_requests.of
        self.pairs = Runs(np.repeat(np.arange(len(passages)), self.passage_sentences.sizes[passages]))
        self.pair_sentences = self.passage_sentences.starts[passages[self.pairs.of]] + self.pairs.places
        rows = column(sentences, "sentence_id")
        self.element_sentences = np.searchsorted(rows, column(elements, "sentence_id"))
        self._by_sentence = np.argsort(self.pair_sentences, kind="stable")
        self._sentence_pairs = Runs(self.pair_sentences[self._by_sentence])

    def best_pairs(self, values: Reals) -> Rows:
        """For each sentence, its pair with the highest value."""
        return self._by_sentence[self._sentence_pairs.best(values[self._by_sentence])]


def read_requests(asking: Relation, batch_rows: int) -> Iterator[Requests]:
    """From the rows of int_parliament__request_sentences, in batches of about `batch_rows` of them."""
    columns = "question_id, 0 as passage, request_number, sentence_number, is_asking, wording"
    batches = (
        asking.select(columns)
        .order("question_id, request_number, sentence_number")
        .to_arrow_reader(batch_rows)
    )
    return map(Requests, whole_runs(batches, "question_id"))


def read_exchanges(
    asking: Relation,
    sentences: Relation,
    elements: Relation,
    due_dates: Relation,
    batch_rows: int,
    by_responder: bool = True,
) -> Iterator[Exchanges]:
    """From the rows of dbt's models, in batches of about `batch_rows` sentences of answers.

    Passage 0 is the answer that counts for the exchange. With `by_responder`, where several people spoke,
    passage n is what the nth said.
    """
    several = f"{by_responder} and max(responder_number) over (partition by question_id) > 1"
    passages = f"unnest(if(is_in_exchange, [0], []) || if({several}, [responder_number], []))::integer"
    said = (
        "position, responder_number, text, wording, words, item_numbers, kind, is_new_topic, is_other_subject"
    )
    answering = (
        sentences.filter("kind != 'courtesy'")
        .select(f"question_id, {passages} as passage, {said}, is_government")
        .select("*, row_number() over (order by question_id, passage, position) as sentence_id")
        .set_alias("answering")
    )
    keys = answering.select("question_id, passage").distinct()
    asked = "request_number, sentence_number, is_asking, weight, text, wording, words, item_numbers"
    marked = "start_offset, entry, kind, wording, text_before, text_after, is_approximate, is_in_question"
    tables = [
        asking.select(f"question_id, {asked}")
        .join(keys, "question_id")
        .order("question_id, passage, request_number, sentence_number"),
        answering.order("sentence_id"),
        elements.select(f"question_id, position, {marked}")
        .join(due_dates.set_alias("due"), "question_id, position, start_offset", how="left")
        .join(answering.select("question_id, passage, position, sentence_id"), "question_id, position")
        .order("sentence_id, start_offset"),
    ]
    whole = [relation.to_arrow_table() for relation in tables]
    if not len(whole[1]):
        return
    ids = [np.asarray(table["question_id"].to_pylist(), str) for table in whole]
    firsts = np.unique(ids[1][::batch_rows])
    bounds = [np.append(np.searchsorted(each, firsts), len(each)) for each in ids]
    for number in range(len(firsts)):
        yield Exchanges(
            *(
                _one_batch(table[cuts[number] : cuts[number + 1]])
                for table, cuts in zip(whole, bounds, strict=True)
            )
        )


def _one_batch(table: pa.Table) -> pa.RecordBatch:
    return pa.record_batch([each.combine_chunks() for each in table.columns], table.schema)
