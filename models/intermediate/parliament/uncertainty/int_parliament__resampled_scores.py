import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.uncertainty.bootstrap import score_intervals
from monosashi.domains.parliament.uncertainty.evidence import in_changed_sessions
from monosashi.reuse import last_result


def model(dbt: Dbt, session: Session) -> pa.Table:
    evidence, parameters = dbt.ref("int_parliament__score_evidence"), dbt.ref("uncertainty_parameters")
    return in_changed_sessions(session, last_result(dbt, session), score_intervals, evidence, parameters)
