"""The judge's probabilities for each request, sentence and element. One row per question and passage."""

import pyarrow as pa

from monosashi.domains.parliament.compute.judge.verdicts import judge
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    dbt.config(materialized="by_meeting", meta={"sliced_by": "question_id"})
    return judge(
        dbt.ref("int_parliament__request_sentences"),
        dbt.ref("int_parliament__answer_sentences").filter("not is_excerpt"),
        dbt.ref("int_parliament__candidate_elements"),
        dbt.ref("int_parliament__due_dates"),
    )
