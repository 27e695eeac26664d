"""The fitted field: divergence, curl and grid cells.

One row per topic and time window with enough returning authors.
"""

import pyarrow as pa

from monosashi.domains.parliament.compute.opinion.steps import field_fits
from monosashi.modelkit.types import Connection, Dbt


def model(dbt: Dbt, connection: Connection) -> pa.Table:
    return field_fits(dbt.ref("int_parliament__opinion_moves"), dbt.ref("opinion_parameters"))
