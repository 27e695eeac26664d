"""The cosine between each request and each sentence that meets one in its question. One row per such pair."""

import pyarrow as pa

from monosashi.domains.parliament.compute.comparisons import compare_passages
from monosashi.modelkit.parameters import declared
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    dbt.config(
        materialized="by_meeting",
        meta={"sliced_by": "question_id", "parameters": ["parliament_parameters.word_share"]},
    )
    parameters = declared(dbt.ref("parliament_parameters"), dbt.config.meta_get("parameters"))
    requests = dbt.ref("int_parliament__request_sentences")
    deciding = dbt.ref("int_parliament__outcomes").filter("passage = 0 and is_met")
    sentences = dbt.ref("int_parliament__answer_sentences").join(
        deciding, "question_id, position", how="semi"
    )
    return compare_passages(
        requests.select("*, request_number as passage, sentence_number as position"),
        sentences.select("*, position as passage, 1::double as weight"),
        parameters,
    )
