"""A cache of the embedding of each text and of its sentences, as bytes. One row per distinct text."""

import pyarrow as pa

from monosashi.domains.parliament.compute.caches import new_vectors
from monosashi.modelkit.reuse import last_result
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.RecordBatchReader:
    dbt.config(materialized="text_cache", meta={"sliced_by": "text_hash"})
    cached = last_result(dbt, connection)
    return new_vectors(dbt.ref("int_parliament__texts_to_embed"), dbt.source("landing", "settings"), cached)
