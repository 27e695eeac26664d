import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.caches import new_analyses
from monosashi.reuse import last_result


def model(dbt: Dbt, session: Session) -> pa.RecordBatchReader:
    dbt.config(materialized="text_cache")
    cached = last_result(dbt, session)
    posts, lexicon = dbt.ref("stg_parliament__posts"), dbt.ref("fact_lexicon")
    return new_analyses(posts, lexicon, dbt.source("landing", "settings"), cached)
