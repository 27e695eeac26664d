import pyarrow as pa

from monosashi.dbt_types import Dbt, Session
from monosashi.domains.parliament.bills.words import amendment_words


def model(dbt: Dbt, session: Session) -> pa.Table:
    """How often each word stands in an amendment's text before and after."""
    return amendment_words(dbt.source("legislation", "amendments"))
