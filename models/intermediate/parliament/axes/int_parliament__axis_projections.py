import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.axes import sentence_positions


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="by_meeting", meta={"sliced_by": "utterance_id"})
    return sentence_positions(
        dbt.ref("int_parliament__topic_sentences"),
        dbt.ref("axis_anchors"),
        dbt.ref("axes_parameters"),
        dbt.source("landing", "settings"),
    )
