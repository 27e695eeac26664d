"""The last day of each time that an answer names, and whether it is over. One row per such element."""

import pyarrow as pa

from monosashi.domains.parliament.compute.due_dates import due_dates
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    dbt.config(materialized="by_meeting", meta={"sliced_by": "question_id"})
    times = dbt.ref("int_parliament__candidate_elements").filter("kind = 'deadline'")
    days = dbt.ref("stg_parliament__utterances").select("utterance_id as question_id, spoken_on")
    return due_dates(times.join(days, "question_id"))
