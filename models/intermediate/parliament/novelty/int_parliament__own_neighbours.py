"""The nearest request that the same asker made earlier in the session. One row per request that has one."""

import pyarrow as pa

from monosashi.domains.parliament.compute.comparisons import changed_own_requests
from monosashi.modelkit.reuse import last_result
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    requests = dbt.ref("int_parliament__request_sentences").filter("is_needed")
    return changed_own_requests(connection, last_result(dbt, connection), requests, dbt.ref("utterances"))
