"""The earlier utterances most similar to each answered question. One row per question and neighbour."""

import pyarrow as pa

from monosashi.domains.parliament.compute.precedents import nearest_precedents
from monosashi.modelkit.parameters import declared
from monosashi.modelkit.reuse import last_result
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.RecordBatchReader:
    dbt.config(
        meta={
            "parameters": [
                "parliament_parameters.exact_search_limit",
                "parliament_parameters.neighbour_count",
            ]
        }
    )
    parameters = declared(dbt.ref("parliament_parameters"), dbt.config.meta_get("parameters"))
    history = dbt.ref("int_parliament__history")
    return nearest_precedents(history, parameters, last_result(dbt, connection))
