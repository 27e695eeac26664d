"""What each request asks for, and the probabilities of its class and subject. One row per request."""

import pyarrow as pa

from monosashi.domains.parliament.compute.judge.verdicts import read
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    dbt.config(materialized="by_meeting", meta={"sliced_by": "question_id"})
    return read(dbt.ref("int_parliament__request_sentences"))
