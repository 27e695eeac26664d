import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.caches import new_analyses


def model(dbt: Dbt, session: Session) -> pa.RecordBatchReader:
    dbt.config(
        materialized="incremental",
        incremental_strategy="delete+insert",
        unique_key="text_hash",
        on_schema_change="sync_all_columns",
        meta={"sliced_by": "text_hash"},
    )
    cached = session.sql(f"from {dbt.this}") if dbt.is_incremental else None
    utterances, lexicon = dbt.ref("stg_parliament__utterances"), dbt.ref("fact_lexicon")
    return new_analyses(utterances, lexicon, dbt.source("landing", "settings"), cached)
