"""The Bradley–Terry ratings. One row per participant who met a named opponent."""

import pyarrow as pa

from monosashi.domains.debate.compute.ratings import bradley_terry
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    results = dbt.ref("int_debate__results").filter("participant < opponent")
    pairings = results.aggregate(
        "participant, opponent, count(*) as debate_count, sum(outcome)::double as win_count"
    ).order("participant, opponent")
    prior = dbt.ref("debate_parameters").filter("name = 'rating_prior_draws'").select("value").fetchall()
    return bradley_terry(pairings.to_arrow_table(), float(prior[0][0]))
