"""The group of each comment by meaning, after the user's corrections. One row per comment."""

import pyarrow as pa

from monosashi.domains.feedback.compute.comment_table import comment_groups
from monosashi.domains.feedback.compute.comment_vectors import CommentVectors
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    comments = dbt.ref("int_feedback__comment_texts")
    points = dbt.ref("feedback_points")
    parameters = dbt.ref("feedback_parameters")
    corrections = dbt.source("feedback", "feedback_comment_groups")
    settings = dbt.source("landing", "settings")
    vectors = CommentVectors(connection)
    groups = comment_groups(
        comments.order("position").select("evaluation_id, text").fetchall(),
        points.select("point, cues, examples").fetchall(),
        corrections.select("action, id, target").fetchall(),
        dict(parameters.select("name, value").fetchall()),
        dict(settings.select("name, value").fetchall())["model"],
        vectors,
    )
    vectors.keep()
    return groups
