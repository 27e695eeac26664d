"""How similar other members' earlier and later speeches are to a question.

One row per answered question of a known member that has enough speeches on both sides.
"""

import pyarrow as pa

from monosashi.domains.parliament.compute.resonance import changed_resonance
from monosashi.modelkit.reuse import last_result
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    # Answers are left out: a minister's reply on a topic does not show that the topic is catching on.
    dbt.config(meta={"sliced_by": "question_id"})
    spoken = dbt.ref("utterances").filter("member_id is not null and role in ('questioner', 'statement')")
    speeches = dbt.ref("int_parliament__history").join(
        spoken.select("utterance_id, member_id"), "utterance_id"
    )
    asked, parameters = speeches.select("*, is_answered as is_question"), dbt.ref("uncertainty_parameters")
    return changed_resonance(connection, last_result(dbt, connection), asked, parameters)
