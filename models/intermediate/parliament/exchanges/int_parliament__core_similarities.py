"""The cosine between a question and its answer.

One row per question and passage: the whole answer, or one responder's part of it.
"""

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
    sentences = dbt.ref("int_parliament__answer_sentences")
    said = dbt.ref("int_parliament__answer_cores").join(sentences, "question_id, position")
    columns = "question_id, passage, position, weight, text, words, vector"
    return compare_passages(
        dbt.ref("int_parliament__question_cores").select("*, 0 as passage, sentence_number as position"),
        said.select(columns).union(dbt.ref("int_parliament__implied_sentences").select(columns)),
        parameters,
    )
