"""Finds where a commitment may have been made before."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from monosashi.core.fingerprints import rows_hash
from monosashi.modelkit.reuse import reusing
from monosashi.modelkit.types import Connection, Relation
from monosashi.text.similarity.neighbours import Search
from monosashi.text.similarity.runs import column_runs, whole_runs
from monosashi.text.vectors.passages import to_codes

_SCHEMA = pa.schema(
    {
        "utterance_id": pa.string(),
        "sentence_number": pa.int32(),
        "earlier_id": pa.string(),
        "earlier_sentence_number": pa.int32(),
        "similarity": pa.float64(),
    }
)
_BATCH_ROWS = 100_000


def changed_undertakings(connection: Connection, last: Relation | None, sentences: Relation) -> pa.Table:
    """For each commitment of `sentences`, the nearest sentence of an earlier utterance of its government.

    An answer is compared again only if something has changed on its day or before.
    """
    dated = sentences.filter("spoken_on is not null")
    so_far = "partition by government order by spoken_on"
    days = dated.aggregate(
        f"government, spoken_on, sum({rows_hash()}) over ({so_far}) as fingerprint",
        "government, spoken_on",
    )
    answers = dated.filter("question_id is not null").select("utterance_id, government, spoken_on").distinct()
    fingerprints = answers.join(days.set_alias("days"), "government, spoken_on").select(
        "utterance_id, fingerprint"
    )

    def compare(changed: Relation) -> pa.Table:
        marked = dated.join(
            changed.select("utterance_id, true as is_wanted").set_alias("changed"), "utterance_id", "left"
        )
        ordered = marked.order(
            "government, spoken_on, meeting_id, speech_order, utterance_id, sentence_number"
        )
        batches = whole_runs(ordered.to_arrow_reader(_BATCH_ROWS), "government")
        return pa.concat_tables(
            [_SCHEMA.empty_table(), *(table for batch in batches for table in _nearest_before(batch))]
        )

    return reusing(connection, last, fingerprints, compare)


def _nearest_before(sentences: pa.RecordBatch) -> Iterator[pa.Table]:
    sentences = sentences.filter(to_codes(sentences["vector"]).any(axis=1))
    governments = column_runs(sentences, "government")
    for government in np.unique(governments):
        own = sentences.filter(governments == government)
        codes, wanted = to_codes(own["vector"]), np.flatnonzero(own["is_wanted"].fill_null(False))
        days, meetings, utterances = (
            column_runs(own, name) for name in ("spoken_on", "meeting_id", "utterance_id")
        )
        search = Search(codes[wanted], days.searchsorted(days[wanted]), 1)
        search.scan(codes, 0)
        # Of the same day only the same meeting is known to be earlier.
        search.visible = utterances.searchsorted(utterances[wanted])
        for meeting in np.unique(meetings[wanted]):
            start, end = meetings.searchsorted([meeting, meeting + 1])
            search.scan(codes[start:end], start, np.flatnonzero(meetings[wanted] == meeting))
        rows, cosines = (each[:, 0] for each in search.result())
        sides = [
            own[name].take(at[rows >= 0])
            for at in (wanted, rows)
            for name in ("utterance_id", "sentence_number")
        ]
        yield pa.table([*sides, cosines[rows >= 0]], names=_SCHEMA.names).cast(_SCHEMA)
