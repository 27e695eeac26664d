import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.uncertainty.evidence import in_changed_sessions
from monosashi.domains.parliament.uncertainty.split_half import split_halves
from monosashi.reuse import last_result


def model(dbt: Dbt, session: Session) -> pa.Table:
    evidence = dbt.ref("int_parliament__score_evidence").filter("variation = '' and evidence_count > 1")
    parameters = dbt.ref("uncertainty_parameters")
    return in_changed_sessions(session, last_result(dbt, session), split_halves, evidence, parameters)
