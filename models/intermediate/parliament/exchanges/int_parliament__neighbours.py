"""The earlier utterances most similar to each answered question. One row per question and neighbour."""

import pyarrow as pa

from monosashi.domains.parliament.compute.precedents import nearest_precedents
from monosashi.modelkit.reuse import last_result
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.RecordBatchReader:
    history, parameters = dbt.ref("int_parliament__history"), dbt.ref("parliament_parameters")
    return nearest_precedents(history, parameters, last_result(dbt, connection))
