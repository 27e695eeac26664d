select
    series,
    period,
    is_forecast,
    period_months,
    starts_on,
    cast(starts_on + to_months(period_months) as date) - 1 as ends_on,
    value,
    path,
    place
from {{ source('macro', 'observations') }}
