"""Each score with its bootstrap interval. One row per variation of a constant, member, session and score."""

import pyarrow as pa

from monosashi.domains.parliament.compute.uncertainty.bootstrap import score_intervals
from monosashi.domains.parliament.compute.uncertainty.evidence import in_changed_sessions
from monosashi.modelkit.reuse import last_result
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    evidence, parameters = dbt.ref("int_parliament__score_evidence"), dbt.ref("uncertainty_parameters")
    return in_changed_sessions(
        connection, last_result(dbt, connection), score_intervals, evidence, parameters
    )
