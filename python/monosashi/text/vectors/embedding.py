"""From a batch of analysed texts to their vectors."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow import compute

from monosashi.text.tokens import running_total
from monosashi.text.vectors import encoders, passages
from monosashi.text.vectors.word_bags import word_bags

SCHEMA = pa.schema(
    [
        ("text_hash", pa.string()),
        ("fingerprint", pa.string()),
        ("revision", pa.string()),
        ("vector", pa.binary()),
        ("sentence_vectors", pa.list_(pa.binary())),
        ("passage_vectors", pa.list_(pa.binary())),
    ]
)
_PASSAGE_SENTENCES = 8  # about as many as a plenary speech spends on one subject


def embed_batch(batch: pa.RecordBatch, encoder: encoders.Encoder, revision: str) -> pa.RecordBatch:
    """From rows of int_parliament__texts_to_embed to vectors. A text of formulas alone has none."""
    sentences, formulas = batch["sentences"].flatten(), batch["formula_numbers"]
    counts = compute.list_value_length(batch["sentences"]).to_numpy()
    starts = np.concatenate([[0], np.cumsum(counts)])
    words = word_bags(sentences.field("words"))
    codes = encoders.quantise(encoder.encode(sentences.field("text"), words))
    lengths = words.information()
    lengths[starts[compute.list_parent_indices(formulas).to_numpy()] + formulas.flatten().to_numpy() - 1] = 0
    wholes = passages.passage_vectors(codes, lengths, np.repeat(np.arange(len(batch)), counts), len(batch))
    columns = {
        "text_hash": batch["text_hash"],
        "fingerprint": batch["fingerprint"],
        "revision": pa.repeat(revision, len(batch)),
        "vector": compute.if_else(wholes.any(axis=1), passages.to_column(encoders.quantise(wholes)), None),
        "sentence_vectors": pa.ListArray.from_arrays(starts, passages.to_column(codes)),
        "passage_vectors": _in_passages(codes, lengths, counts),
    }
    return pa.RecordBatch.from_pydict(columns, SCHEMA)


def _in_passages(
    codes: encoders.Codes, lengths: NDArray[np.float64], counts: NDArray[np.integer]
) -> pa.Array:
    """Each text cut into equal runs of sentences, and a vector for each run that says anything."""
    sizes, texts = -(-counts // _PASSAGE_SENTENCES), np.repeat(np.arange(len(counts)), counts)
    firsts, places = running_total(sizes), np.arange(len(texts)) - running_total(counts)[texts]
    vectors = passages.passage_vectors(
        codes, lengths, firsts[texts] + places * sizes[texts] // counts[texts], firsts[-1]
    )
    has_words = np.count_nonzero(vectors, axis=1) > 0
    column = passages.to_column(encoders.quantise(vectors[has_words]))
    return pa.ListArray.from_arrays(running_total(has_words)[firsts], column)
