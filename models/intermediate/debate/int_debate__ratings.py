import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.debate.ratings import bradley_terry


def model(dbt: Dbt, session: Session) -> pa.Table:
    results = dbt.ref("int_debate__results").filter("participant < opponent")
    pairings = results.aggregate(
        "participant, opponent, count(*) as debate_count, sum(outcome)::double as win_count"
    ).order("participant, opponent")
    prior = dbt.ref("debate_parameters").filter("name = 'rating_prior_draws'").select("value").fetchall()
    return bradley_terry(pairings.to_arrow_table(), float(prior[0][0]))
