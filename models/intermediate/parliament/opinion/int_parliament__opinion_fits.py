import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.opinion.steps import field_fits


def model(dbt: Dbt, session: Session) -> pa.Table:
    return field_fits(dbt.ref("int_parliament__opinion_moves"), dbt.ref("opinion_parameters"))
