import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.resonance import changed_surroundings
from monosashi.reuse import last_result


def model(dbt: Dbt, session: Session) -> pa.Table:
    """Answers are left out: that a minister replies on the topic is not the topic catching on."""
    dbt.config(meta={"sliced_by": "question_id"})
    spoken = dbt.ref("utterances").filter("member_id is not null and role in ('questioner', 'statement')")
    speeches = dbt.ref("int_parliament__history").join(
        spoken.select("utterance_id, member_id"), "utterance_id"
    )
    asked, parameters = speeches.select("*, is_answered as is_question"), dbt.ref("uncertainty_parameters")
    return changed_surroundings(session, last_result(dbt, session), asked, parameters)
