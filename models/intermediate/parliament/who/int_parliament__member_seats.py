import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.people import with_member_ids


def model(dbt: Dbt, session: Session) -> pa.Table:
    return with_member_ids(dbt.ref("int_parliament__seats"), dbt.ref("parliament_parameters"))
