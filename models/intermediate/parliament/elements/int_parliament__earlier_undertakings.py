"""The earlier sentence of the same government that each commitment most resembles. One row per commitment."""

import pyarrow as pa

from monosashi.domains.parliament.compute.undertakings import changed_undertakings
from monosashi.modelkit.reuse import last_result
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    dbt.config(meta={"sliced_by": "utterance_id"})
    return changed_undertakings(
        connection, last_result(dbt, connection), dbt.ref("int_parliament__government_words")
    )
