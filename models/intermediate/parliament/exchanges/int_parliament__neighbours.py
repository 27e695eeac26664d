import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.precedents import nearest_precedents
from monosashi.reuse import last_result


def model(dbt: Dbt, session: Session) -> pa.RecordBatchReader:
    history, parameters = dbt.ref("int_parliament__history"), dbt.ref("parliament_parameters")
    return nearest_precedents(history, parameters, last_result(dbt, session))
