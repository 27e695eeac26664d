import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.caches import new_analyses
from monosashi.reuse import last_result


def model(dbt: Dbt, session: Session) -> pa.RecordBatchReader:
    dbt.config(materialized="text_cache", meta={"sliced_by": "text_hash"})
    cached = last_result(dbt, session)
    utterances, lexicon = dbt.ref("stg_parliament__utterances"), dbt.ref("fact_lexicon")
    return new_analyses(utterances, lexicon, dbt.source("landing", "settings"), cached)
