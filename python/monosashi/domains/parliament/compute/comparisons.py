"""The vector arithmetic behind P2 and P3, between dbt's tables."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from monosashi.core.fingerprints import rows_hash
from monosashi.modelkit.parameters import parameter
from monosashi.modelkit.reuse import reusing
from monosashi.modelkit.types import Connection, Relation
from monosashi.text.similarity import matching
from monosashi.text.similarity.neighbours import nearest_earlier
from monosashi.text.similarity.runs import column_runs, is_first, whole_runs
from monosashi.text.vectors.encoders import Codes, quantise
from monosashi.text.vectors.passages import passage_vectors, to_codes, to_column
from monosashi.text.vectors.word_bags import word_bags

_ID, _NUMBER, _COSINE = pa.string(), pa.int32(), pa.float64()
_PAIRS = pa.schema({"question_id": _ID, "asking": _NUMBER, "answering": _NUMBER, "similarity": _COSINE})
_OWN_NEIGHBOURS = pa.schema(
    {"question_id": _ID, "request_number": _NUMBER, "earlier_question_id": _ID, "similarity": _COSINE}
)
_VECTORS = pa.schema({"question_id": _ID, "request_number": _NUMBER, "vector": pa.binary()})
_BATCH_ROWS = 4096


def compare_passages(asking: Relation, answering: Relation, parameters: Relation) -> pa.Table:
    """Within each question, the cosine of every asking passage with every answering one."""
    found = passage_cosines(
        asking.select("*, question_id as group_id"),
        answering.select("*, question_id as group_id"),
        parameter(parameters, "word_share"),
    )
    return pa.Table.from_batches((batch.rename_columns(_PAIRS.names).cast(_PAIRS) for batch in found), _PAIRS)


def passage_cosines(asking: Relation, answering: Relation, word_share: float) -> Iterator[pa.RecordBatch]:
    """Both sides have a row per sentence: `group_id, passage, position, weight, text, words, vector`."""
    columns = "group_id, passage, position, weight, text, words, vector"
    sides = asking.select(f"{columns}, false as is_answer").union(answering.select(f"{columns}, true"))
    for batch in whole_runs(sides.order(matching.ORDER).to_arrow_reader(_BATCH_ROWS), "group_id"):
        yield matching.pair_cosines(batch, word_share)


def request_vectors(request_sentences: Relation) -> pa.Table:
    """The meaning of each request that has any words: its sentences' vectors, by weight and information."""
    order = "question_id, request_number, sentence_number"
    ordered = request_sentences.select(f"{order}, weight, words, vector").order(order)
    batches = []
    for sentences in whole_runs(ordered.to_arrow_reader(_BATCH_ROWS), "question_id"):
        vectors, firsts = _of_requests(sentences)
        keys = [sentences[name].take(firsts) for name in ("question_id", "request_number")]
        batches.append(pa.record_batch([*keys, to_column(vectors)], names=_VECTORS.names).cast(_VECTORS))
    return pa.Table.from_batches(batches, _VECTORS)


def _of_requests(sentences: pa.RecordBatch) -> tuple[Codes, NDArray[np.intp]]:
    """The vectors that are not zero, and the row of each one's first sentence."""
    requests = column_runs(sentences, "question_id", "request_number")
    lengths = sentences["weight"].to_numpy() * word_bags(sentences["words"]).information()
    cores = passage_vectors(to_codes(sentences["vector"]), lengths, requests, requests[-1] + 1)
    has_core = cores.any(axis=1)
    return quantise(cores[has_core]), np.flatnonzero(is_first(requests))[has_core]


def changed_own_requests(
    connection: Connection, last: Relation | None, request_sentences: Relation, utterances: Relation
) -> pa.Table:
    """For each request, the nearest one in the same person's earlier questions of the session.

    Requests, and not whole speeches, so that neither a preamble nor a further request makes an old one new.
    """
    askers = "utterance_id as question_id, coalesce(member_id, assembly || speaker) as asker, session"
    questions = utterances.select(f"{askers}, spoken_on, meeting_id, speech_order")
    order = "asker, session, spoken_on, meeting_id, speech_order, question_id, sentence_number"
    sentences = request_sentences.join(questions, "question_id").select(
        f"{order}, request_number, weight, words, vector"
    )
    fingerprints = sentences.aggregate(
        f"question_id, sum({rows_hash()}) over (partition by asker, session) as fingerprint",
        "question_id, asker, session",
    )

    def compare(changed: Relation) -> pa.Table:
        ordered = sentences.set_alias("sentences").join(changed, "question_id", how="semi").order(order)
        batches = whole_runs(ordered.to_arrow_reader(_BATCH_ROWS), "asker", "session")
        return pa.Table.from_batches(map(_nearest_own, batches), _OWN_NEIGHBOURS)

    return reusing(connection, last, fingerprints, compare)


def _nearest_own(sentences: pa.RecordBatch) -> pa.RecordBatch:
    vectors, firsts = _of_requests(sentences)
    ids, numbers = (sentences[name].take(firsts).to_pylist() for name in ("question_id", "request_number"))
    questions = column_runs(sentences, "question_id")[firsts]
    bounds = np.flatnonzero(is_first(column_runs(sentences, "asker", "session")[firsts]))
    rows = []
    for start, end in pairwise([*bounds, len(ids)]):
        own, turns = vectors[start:end], questions[start:end]
        found = enumerate(nearest_earlier(own, own, turns.searchsorted(turns), 1), start)
        rows += [(ids[at], numbers[at], ids[start + row[0]], cos[0]) for at, (row, cos) in found if len(row)]
    return pa.record_batch([[row[at] for row in rows] for at in range(4)], _OWN_NEIGHBOURS)
