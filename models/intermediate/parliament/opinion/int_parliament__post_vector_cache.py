import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.opinion.steps import new_post_vectors
from monosashi.reuse import last_result


def model(dbt: Dbt, session: Session) -> pa.RecordBatchReader:
    dbt.config(materialized="text_cache")
    cached = last_result(dbt, session)
    posts, analyses = dbt.ref("stg_parliament__posts"), dbt.ref("int_parliament__post_analysis_cache")
    return new_post_vectors(posts, analyses, dbt.source("landing", "settings"), cached)
