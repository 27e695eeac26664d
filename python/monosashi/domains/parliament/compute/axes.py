"""The vector arithmetic behind P4: axes from anchor sentences, and positions on them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from monosashi.core.settings import EncoderKind
from monosashi.core.sql import literal
from monosashi.errors import MonosashiError
from monosashi.modelkit.parameters import parameter
from monosashi.modelkit.types import Relation
from monosashi.text.sentences import split_sentences
from monosashi.text.similarity.sentence_cosines import Sentence, similarities
from monosashi.text.tokens import tokenise
from monosashi.text.vectors.encoders import Encoder, make_encoder, quantise
from monosashi.text.vectors.model import language_model
from monosashi.text.vectors.word_bags import word_bags

POLES = ("positive", "negative")
_POSITIONS = pa.schema(
    {
        "axis": pa.string(),
        "utterance_id": pa.string(),
        "sentence_number": pa.int32(),
        "position": pa.float64(),
        "nearest_anchor": pa.string(),
        "model_revision": pa.string(),
    }
)
_BATCH_SENTENCES = 200
_LEAST_SQUARED_DISTANCE = 1e-6


class Placed(NamedTuple):
    positions: NDArray[np.float64]
    nearest: NDArray[np.intp]
    """Each sentence's nearest anchor, counted through the positive ones and then the negative."""


class Axis:
    """The line through the means of two poles' anchors, which lie at 1 and -1 on it.

    A unit vector's projection on that line is its mean cosine with one pole less that with the other.
    """

    def __init__(
        self, name: str, positive: Sequence[Sentence], negative: Sequence[Sentence], word_share: float
    ) -> None:
        self._anchors, self._split, self._word_share = [*positive, *negative], len(positive), word_share
        high = low = 0.0
        if positive and negative:
            own = self._leanings(similarities(self._anchors, self._anchors, word_share))
            high, low = own[: self._split].mean(), own[self._split :].mean()
        if high - low < _LEAST_SQUARED_DISTANCE:
            raise MonosashiError(
                f"The two poles of the axis {name} cannot be told apart. "
                "Give each pole sentences with words of its own in parameters/axis_anchors.csv."
            )
        self._midpoint, self._half_length = (high + low) / 2, (high - low) / 2

    def place(self, sentences: Sequence[Sentence]) -> Placed:
        cosines = similarities(sentences, self._anchors, self._word_share)
        return Placed((self._leanings(cosines) - self._midpoint) / self._half_length, cosines.argmax(axis=1))

    def _leanings(self, cosines: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(cosines[:, : self._split].mean(axis=1) - cosines[:, self._split :].mean(axis=1))


def embed(texts: Sequence[str], encoder: Encoder) -> list[Sentence]:
    """Each text in the form that one sentence of the minutes has."""
    words = [[word for part in split_sentences(text) for word in tokenise(part).words] for text in texts]
    bags = word_bags(pa.array(words, pa.list_(pa.string())))
    encoder.prepare(bags.vocabulary)
    vectors = quantise(encoder.encode(pa.array(texts, pa.string()), bags))
    return [Sentence(own, vector.tobytes()) for own, vector in zip(words, vectors, strict=True)]


def sentence_positions(
    sentences: Relation, anchors: Relation, parameters: Relation, settings: Relation
) -> pa.Table:
    """P_pos of each on-topic sentence. With none, the model is not touched."""
    names = [name for (name,) in sentences.select("axis").distinct().order("axis").fetchall()]
    if not names:
        return _POSITIONS.empty_table()
    chosen, word_share = dict(settings.fetchall()), parameter(parameters, "axis_word_share")
    model = language_model(chosen["model"])
    given = anchors.order("anchor").select("axis, pole, text").fetchall()
    texts = [text for *_, text in given]
    embedded = dict(
        zip(texts, embed(texts, make_encoder(EncoderKind(chosen["encoder"]), model)), strict=True)
    )
    batches = []
    for name in names:
        positive, negative = ([row[2] for row in given if row[:2] == (name, pole)] for pole in POLES)
        axis = Axis(name, [embedded[t] for t in positive], [embedded[t] for t in negative], word_share)
        own = sentences.filter(f"axis = {literal(name)}").order("utterance_id, sentence_number")
        for batch in own.to_arrow_reader(_BATCH_SENTENCES):
            rows = batch.to_pylist()
            placed = axis.place([Sentence(row["words"], row["vector"]) for row in rows])
            for row, position, nearest in zip(rows, *placed, strict=True):
                row["position"], row["nearest_anchor"] = position, [*positive, *negative][nearest]
                row["model_revision"] = model.revision
            batches.append(pa.RecordBatch.from_pylist(rows, _POSITIONS))
    return pa.Table.from_batches(batches, _POSITIONS)
