import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.caches import new_vectors
from monosashi.reuse import last_result


def model(dbt: Dbt, session: Session) -> pa.RecordBatchReader:
    dbt.config(materialized="text_cache", meta={"sliced_by": "text_hash"})
    cached = last_result(dbt, session)
    return new_vectors(dbt.ref("int_parliament__texts_to_embed"), dbt.source("landing", "settings"), cached)
