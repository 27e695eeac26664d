"""A cache of each text's sentences, content words and spans. One row per distinct text."""

import pyarrow as pa

from monosashi.domains.parliament.compute.caches import new_analyses
from monosashi.modelkit.reuse import last_result
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.RecordBatchReader:
    dbt.config(materialized="text_cache", meta={"sliced_by": "text_hash"})
    cached = last_result(dbt, connection)
    utterances, lexicon = dbt.ref("stg_parliament__utterances"), dbt.ref("fact_lexicon")
    return new_analyses(utterances, lexicon, dbt.source("landing", "settings"), cached)
