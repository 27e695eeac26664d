"""The meaning of each request, as bytes. One row per request that has any words."""

import pyarrow as pa

from monosashi.domains.parliament.compute.comparisons import request_vectors
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    dbt.config(materialized="by_meeting", meta={"sliced_by": "question_id"})
    return request_vectors(dbt.ref("int_parliament__request_sentences"))
