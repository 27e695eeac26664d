"""The roster rows, each with the member_id of its person. One row per member on a dated roster."""

import pyarrow as pa

from monosashi.domains.parliament.compute.people import with_member_ids
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    return with_member_ids(dbt.ref("int_parliament__seats"), dbt.ref("parliament_parameters"))
