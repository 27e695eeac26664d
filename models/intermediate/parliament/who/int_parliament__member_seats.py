"""The roster rows, each with the member_id of its person. One row per member on a dated roster."""

import pyarrow as pa

from monosashi.domains.parliament.compute.people import with_member_ids
from monosashi.modelkit.parameters import declared
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    dbt.config(
        meta={
            "parameters": [
                "parliament_parameters.roster_reach_years",
                "parliament_parameters.shortest_term_years",
            ]
        }
    )
    parameters = declared(dbt.ref("parliament_parameters"), dbt.config.meta_get("parameters"))
    return with_member_ids(dbt.ref("int_parliament__seats"), parameters)
