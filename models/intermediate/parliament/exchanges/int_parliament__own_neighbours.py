import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.comparisons import changed_own_requests
from monosashi.reuse import last_result


def model(dbt: Dbt, session: Session) -> pa.Table:
    requests = dbt.ref("int_parliament__request_sentences").filter("is_needed")
    return changed_own_requests(session, last_result(dbt, session), requests, dbt.ref("utterances"))
