"""A cache of the sentences and content words of posts and anchors. One row per distinct text."""

import pyarrow as pa

from monosashi.domains.parliament.compute.caches import new_analyses
from monosashi.modelkit.reuse import last_result
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.RecordBatchReader:
    dbt.config(materialized="text_cache")
    cached = last_result(dbt, connection)
    posts, lexicon = dbt.ref("stg_parliament__posts"), dbt.ref("fact_lexicon")
    return new_analyses(posts, lexicon, dbt.source("landing", "settings"), cached)
