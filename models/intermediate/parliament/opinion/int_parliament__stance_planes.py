import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.opinion.steps import stance_planes


def model(dbt: Dbt, session: Session) -> pa.Table:
    vectors, anchors = dbt.ref("int_parliament__post_vectors"), dbt.ref("int_parliament__anchors")
    return stance_planes(vectors, anchors, dbt.ref("opinion_parameters"))
