import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.caches import new_vectors


def model(dbt: Dbt, session: Session) -> pa.RecordBatchReader:
    dbt.config(
        materialized="incremental",
        incremental_strategy="delete+insert",
        unique_key="text_hash",
        meta={"sliced_by": "text_hash"},
    )
    cached = session.sql(f"from {dbt.this}") if dbt.is_incremental else None
    return new_vectors(dbt.ref("int_parliament__texts_to_embed"), dbt.source("landing", "settings"), cached)
