"""What the two incremental dbt models compute: each new text's analysis, and its vectors."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from monosashi.dbt_types import Relation
from monosashi.settings import EncoderKind
from monosashi.sql import literal
from monosashi.text import analysis, encoders, passages
from monosashi.text.model import language_model
from monosashi.text.passages import Part

_VECTORS = pa.schema(
    [
        ("text_hash", pa.string()),
        ("fingerprint", pa.string()),
        ("revision", pa.string()),
        ("vector", pa.binary()),
        ("sentence_vectors", pa.list_(pa.binary())),
    ]
)


def new_analyses(utterances: Relation, lexicon: Relation, cached: Relation | None) -> pa.RecordBatchReader:
    """Analyses the texts that `cached` lacks, or holds under another fingerprint."""
    by_role = "role, string_agg('(?:' || pattern || ')', '|' order by entry)"
    patterns = dict(lexicon.aggregate(by_role).fetchall())
    stamp = literal(analysis.fingerprint(patterns))
    texts = _uncached(utterances.select(f"text_hash, body, {stamp} as fingerprint"), cached).distinct()
    batches = analysis.analyse_batches(texts.to_arrow_reader(analysis.BATCH_TEXTS), patterns)
    return pa.RecordBatchReader.from_batches(analysis.SCHEMA, batches)


def new_vectors(texts: Relation, settings: Relation, cached: Relation | None) -> pa.RecordBatchReader:
    """Embeds the analysed texts that `cached` lacks. With none, the model is not touched."""
    if not texts.select("1").limit(1).fetchall():
        return _VECTORS.empty_table().to_reader()
    chosen = dict(settings.fetchall())
    kind, model = EncoderKind(chosen["encoder"]), language_model(chosen["model"])
    stamp = literal(encoders.fingerprint(kind, model, [Path(__file__), Path(passages.__file__)]))
    texts = _uncached(texts.select(f"* replace (fingerprint || {stamp} as fingerprint)"), cached)
    if not texts.select("1").limit(1).fetchall():
        return _VECTORS.empty_table().to_reader()
    words = texts.select("unnest(flatten(list_transform(sentences, lambda s: s.words))) as word").distinct()
    encoder = encoders.make_encoder(kind, model)
    encoder.prepare([word for (word,) in words.order("word").fetchall()])

    def batches() -> Iterator[pa.RecordBatch]:
        for batch in texts.to_arrow_reader(analysis.BATCH_TEXTS):
            yield embed_batch(batch, encoder, model.revision)

    return pa.RecordBatchReader.from_batches(_VECTORS, batches())


def embed_batch(batch: pa.RecordBatch, encoder: encoders.Encoder, revision: str) -> pa.RecordBatch:
    """From rows of int_parliament__texts_to_embed to vectors. A text of formulas alone has none."""
    rows = batch.to_pylist()
    sentences = [sentence for row in rows for sentence in row["sentences"]]
    vectors = encoder.encode([each["text"] for each in sentences], [each["words"] for each in sentences])
    codes = iter(encoders.quantise(vectors))
    for row in rows:
        parts = [Part(1, sentence["words"], next(codes).tobytes()) for sentence in row["sentences"]]
        said = [part for number, part in enumerate(parts, start=1) if number not in row["formula_numbers"]]
        whole = passages.passage_vector(said) if said else np.zeros(1)
        row["vector"] = encoders.quantise(whole[None]).tobytes() if whole.any() else None
        row["sentence_vectors"] = [part.vector for part in parts]
        row["revision"] = revision
    return pa.RecordBatch.from_pylist(rows, _VECTORS)


def _uncached(texts: Relation, cached: Relation | None) -> Relation:
    if cached is None:
        return texts
    return texts.set_alias("texts").join(cached.set_alias("cached"), "text_hash, fingerprint", how="anti")
