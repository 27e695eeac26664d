"""The grouping of comments as a table, for the dbt model that holds it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from decimal import Decimal
from functools import partial

import pyarrow as pa

from monosashi.domains.feedback.compute.catalogue import KnownPoint
from monosashi.domains.feedback.compute.grouping import Thresholds, place_comments, regroup
from monosashi.text.vectors.model import LanguageModel, Vectors, language_model
from monosashi.text.vectors.vector_table import stored_vectors

_SCHEMA = pa.schema(
    {
        "evaluation_id": pa.string(),
        "group_key": pa.string(),
        "match_score": pa.float64(),
        "is_regrouped": pa.bool_(),
        "model_revision": pa.string(),
    }
)


def comment_groups(
    comments: Sequence[tuple[str, str]],
    points: Sequence[tuple[str, str | None, str]],
    corrections: Sequence[tuple[str, str, str]],
    parameters: Mapping[str, Decimal],
    model_name: str,
    vectors: Callable[[LanguageModel, Sequence[str]], Vectors] = stored_vectors,
) -> pa.Table:
    """`comments` are (id, text), earliest first. Without any, the model is left alone."""
    if not comments:
        return _SCHEMA.empty_table()
    model = language_model(model_name)
    thresholds = Thresholds(*(float(parameters[field.name]) for field in fields(Thresholds)))
    texts, catalogue = [text for _, text in comments], [KnownPoint(*point) for point in points]
    placements = place_comments(texts, catalogue, partial(vectors, model), thresholds)
    placed = {comment_id: placement for (comment_id, _), placement in zip(comments, placements, strict=True)}
    groups = regroup({comment_id: placement.group for comment_id, placement in placed.items()}, corrections)
    rows = [
        {
            "evaluation_id": comment_id,
            "group_key": groups[comment_id],
            "match_score": placement.score if groups[comment_id] == placement.group else None,
            "is_regrouped": groups[comment_id] != placement.group,
            "model_revision": model.revision,
        }
        for comment_id, placement in placed.items()
    ]
    return pa.Table.from_pylist(rows, _SCHEMA)
