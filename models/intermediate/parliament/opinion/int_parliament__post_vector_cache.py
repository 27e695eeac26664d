import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.opinion.steps import new_post_vectors


def model(dbt: Dbt, session: Session) -> pa.RecordBatchReader:
    dbt.config(materialized="incremental", incremental_strategy="delete+insert", unique_key="text_hash")
    cached = session.sql(f"from {dbt.this}") if dbt.is_incremental else None
    posts, analyses = dbt.ref("stg_parliament__posts"), dbt.ref("int_parliament__post_analysis_cache")
    return new_post_vectors(posts, analyses, dbt.source("landing", "settings"), cached)
