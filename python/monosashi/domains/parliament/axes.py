"""The vector arithmetic behind P4: axes from anchor sentences, and positions on them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from monosashi.dbt_types import Relation
from monosashi.errors import MonosashiError
from monosashi.settings import EncoderKind
from monosashi.text.encoders import Codes, Encoder, make_encoder, quantise, unit_rows
from monosashi.text.model import language_model
from monosashi.text.sentences import split_sentences
from monosashi.text.tokens import tokenise

_POSITIONS = pa.schema(
    {
        "axis": pa.string(),
        "utterance_id": pa.string(),
        "sentence_number": pa.int32(),
        "position": pa.float64(),
        "model_revision": pa.string(),
    }
)
_DIGITS = 9


@dataclass(frozen=True)
class Axis:
    direction: NDArray[np.float64]
    midpoint: NDArray[np.float64]

    def positions(self, vectors: Codes) -> NDArray[np.float64]:
        """NaN for a vector of zeros: a sentence without content words stands nowhere."""
        projections = ((unit_rows(vectors) - self.midpoint) * self.direction).sum(axis=1)
        return np.where(vectors.any(axis=1), projections.round(_DIGITS), np.nan)


def fit_axis(positive: Codes, negative: Codes) -> Axis | None:
    """The line through the poles' means, which lie at 1 and -1 on it. None if there is no such line."""
    poles = [unit_rows(pole[pole.any(axis=1)]) for pole in (positive, negative)]
    if not all(len(pole) for pole in poles):
        return None
    high, low = (pole.mean(axis=0) for pole in poles)
    half = (high - low) / 2
    return Axis(half / (half @ half), (high + low) / 2) if half.round(_DIGITS).any() else None


def embed(texts: Sequence[str], encoder: Encoder) -> Codes:
    """Vectors of the kind that the minutes' sentences have."""
    words = [[word for part in split_sentences(text) for word in tokenise(part).words] for text in texts]
    encoder.prepare(sorted({word for sentence in words for word in sentence}))
    return quantise(encoder.encode(texts, words))


def sentence_positions(sentences: Relation, anchors: Relation, settings: Relation) -> pa.Table:
    """P_pos of each on-topic sentence. With none, the model is not touched."""
    found = sentences.select("axis, utterance_id, sentence_number, vector").to_arrow_table()
    if not found.num_rows:
        return _POSITIONS.empty_table()
    chosen = dict(settings.fetchall())
    model = language_model(chosen["model"])
    poles = anchors.select("axis, pole, text, anchor").order("anchor").fetchnumpy()
    anchor_vectors = embed(poles["text"].tolist(), make_encoder(EncoderKind(chosen["encoder"]), model))
    vectors = np.frombuffer(b"".join(found["vector"].to_pylist()), np.int8).reshape(found.num_rows, -1)
    names = found["axis"].to_numpy()
    positions = np.empty(found.num_rows)
    for name in sorted(set(names)):
        is_own = poles["axis"] == name
        axis = fit_axis(*(anchor_vectors[is_own & (poles["pole"] == p)] for p in ("positive", "negative")))
        if axis is None:
            raise MonosashiError(
                f"The two poles of the axis {name} cannot be told apart. "
                "Give each pole sentences with words of its own in parameters/axis_anchors.csv."
            )
        positions[names == name] = axis.positions(vectors[names == name])
    columns = [*found.columns[:3], positions, [model.revision] * found.num_rows]
    return pa.table(columns, names=_POSITIONS.names).cast(_POSITIONS).filter(~np.isnan(positions))
