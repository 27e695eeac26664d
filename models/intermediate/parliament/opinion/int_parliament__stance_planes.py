"""The plane on which a topic's posts are placed, and its tests. One row per topic that has a plane."""

import pyarrow as pa

from monosashi.domains.parliament.compute.opinion.steps import stance_planes
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    vectors, anchors = dbt.ref("int_parliament__post_vectors"), dbt.ref("int_parliament__anchors")
    return stance_planes(vectors, anchors, dbt.ref("opinion_parameters"))
