"""The earlier passages that each request most resembles: the search behind ρ."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from monosashi.core.fingerprints import rows_hash, source_fingerprint
from monosashi.core.sql import literal
from monosashi.modelkit.parameters import parameter
from monosashi.modelkit.types import Relation
from monosashi.text.similarity import neighbours
from monosashi.text.similarity.neighbour_index import search_indexed
from monosashi.text.vectors.encoders import Codes

_SOURCES = ("domains/parliament/compute/precedents.py", "text/similarity/neighbour*.py")
SCHEMA = pa.schema(
    {
        "question_id": pa.string(),
        "request_number": pa.int32(),
        "rank": pa.int32(),
        "precedent_id": pa.string(),
        "similarity": pa.float64(),
        "history_count": pa.int32(),
        "passage_count": pa.int32(),
        "search": pa.string(),
        "fingerprint": pa.uint64(),
    }
)
# At most this many vectors are in memory, however long the history.
_QUESTIONS_PER_PASS = 500_000
_HISTORY_PIECE = 1_000_000
_BATCH_ROWS = 50_000
_FEW_QUESTIONS = 1000  # comparing so few with everything is quicker than building an index


def precedents_by_assembly(
    requests: Relation, history: Relation, parameters: Relation, last_found: Relation | None
) -> pa.RecordBatchReader:
    """`nearest_precedents` within each `assembly`: what one has debated is still new in another."""
    assemblies = requests.select("assembly").distinct().order("assembly").fetchall()

    def batches() -> Iterator[pa.RecordBatch]:
        for (assembly,) in assemblies:
            own = f"assembly = {literal(assembly)}"
            yield from nearest_precedents(requests.filter(own), history.filter(own), parameters, last_found)

    return pa.RecordBatchReader.from_batches(SCHEMA, batches())


def nearest_precedents(
    requests: Relation, history: Relation, parameters: Relation, last_found: Relation | None = None
) -> pa.RecordBatchReader:
    """For each request, the passages of `history` from before its day that are nearest to it.

    `requests` has `question_id, request_number, spoken_on, vector`, and `history` has `utterance_id,
    passage_number, spoken_on, vector`. What the last build found is kept for a request, unless it or
    anything before its day has changed.
    """
    count = int(parameter(parameters, "neighbour_count"))
    questions = _questions(requests, history, count, int(parameter(parameters, "exact_search_limit")))

    def batches() -> Iterator[pa.RecordBatch]:
        new = questions
        if last_found is not None and last_found.columns == SCHEMA.names:
            keys = "question_id, request_number, fingerprint"
            kept = last_found.set_alias("found").join(questions.set_alias("questions"), keys, how="semi")
            yield from (batch.cast(SCHEMA) for batch in kept.to_arrow_reader())
            new = questions.set_alias("questions").join(last_found.set_alias("found"), keys, how="anti")
            # Only where the release names the index anyway, as that of a fresh build would.
            is_indexed = kept.filter("search != 'exact'").limit(1).fetchall()
            if is_indexed and new.count("*").fetchall()[0][0] <= _FEW_QUESTIONS:
                new = new.select("* replace ('exact' as search)")
        for search, size in new.aggregate("search, count(*)").order("search").fetchall():
            alike = new.filter(f"search = {literal(search)}").order("spoken_on, question_id, request_number")
            for start in range(0, size, _QUESTIONS_PER_PASS):
                some = alike.limit(_QUESTIONS_PER_PASS, start).to_arrow_table()
                yield from _search(some, history, count, is_exact=search == "exact").to_batches()

    return pa.RecordBatchReader.from_batches(SCHEMA, batches())


def _questions(requests: Relation, history: Relation, count: int, exact_limit: int) -> Relation:
    """Each with the size of its history, the search for that size, and a hash of all that decides it."""
    before = "over (order by spoken_on rows between unbounded preceding and 1 preceding)"
    sizes = "count(*) filter (passage_number = 1) as utterances, count(*) as passages"
    content = f"{rows_hash('utterance_id, passage_number, spoken_on, vector')} as content"
    days = history.aggregate(f"spoken_on, {sizes}, {content}").select(
        f"spoken_on, (sum(utterances) {before})::bigint as history_count, "
        f"(sum(passages) {before})::bigint as passage_count, sum(content) {before} as earlier"
    )
    asked = requests.join(days.filter("history_count > 0").set_alias("days"), "spoken_on")
    return asked.select(
        "question_id, request_number, spoken_on, history_count, passage_count, vector, "
        f"if(passage_count <= {exact_limit}, 'exact', 'faiss') as search, "
        f"hash(vector, earlier, search, {count}, {literal(source_fingerprint(*_SOURCES))}) as fingerprint"
    )


def _search(questions: pa.Table, history: Relation, count: int, is_exact: bool) -> pa.Table:
    search = neighbours.Search(_codes(questions["vector"]), questions["passage_count"].to_numpy(), count)
    earlier = history.filter(f"spoken_on < date {literal(str(questions['spoken_on'][-1]))}")
    ids: list[pa.Array] = []
    shape = (int(search.visible.max()), search.queries.shape[1])
    for number, piece in enumerate(_pieces(earlier, shape, ids)):
        if is_exact:
            search.scan(piece, number * _HISTORY_PIECE)
        else:
            search = search_indexed(search, piece, number * _HISTORY_PIECE)
    rows, cosines = search.result()
    question, place = np.nonzero(rows >= 0)
    found = {
        "rank": place + 1,
        "precedent_id": pa.chunked_array(ids).take(rows[question, place]),
        "similarity": cosines[question, place],
    }
    own = {name: questions[name].take(question) for name in SCHEMA.names if name not in found}
    return pa.table(own | found).select(SCHEMA.names).cast(SCHEMA)


def _pieces(history: Relation, shape: tuple[int, int], ids: list[pa.Array]) -> Iterator[Codes]:
    """Its vectors in pieces of equal size, each overwriting the last. Its ids are added to `ids`."""
    piece, filled = np.empty((min(shape[0], _HISTORY_PIECE), shape[1]), np.int8), 0
    ordered = history.order("spoken_on, utterance_id, passage_number").select("utterance_id, vector")
    for batch in ordered.to_arrow_reader(_BATCH_ROWS):
        ids.append(batch["utterance_id"])
        codes = _codes(batch["vector"])
        while len(codes):
            fitting, codes = np.split(codes, [len(piece) - filled])
            piece[filled : filled + len(fitting)] = fitting
            filled = (filled + len(fitting)) % len(piece)
            if not filled:
                yield piece
    if filled:
        yield piece[:filled]


def _codes(vectors: pa.Array | pa.ChunkedArray) -> Codes:
    """A view of Arrow's bytes, where they lie in one run."""
    column = vectors.combine_chunks() if isinstance(vectors, pa.ChunkedArray) else vectors
    width = len(column[0].as_py())
    fixed = column.cast(pa.binary(width))
    return np.frombuffer(fixed.buffers()[1], np.int8, len(fixed) * width, fixed.offset * width).reshape(
        -1, width
    )
