import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.opinion.steps import post_positions


def model(dbt: Dbt, session: Session) -> pa.RecordBatchReader:
    return post_positions(dbt.ref("int_parliament__post_vectors"), dbt.ref("int_parliament__stance_planes"))
