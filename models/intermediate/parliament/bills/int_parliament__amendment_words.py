import pyarrow as pa

from monosashi.domains.parliament.compute.amendment_words import amendment_words
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    """How often each word stands in an amendment's text before and after."""
    return amendment_words(dbt.source("legislation", "amendments"))
