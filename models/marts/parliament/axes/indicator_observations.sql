-- The economic and social indicators that P4 reads. One row per series and period, and another for a forecast
-- of it.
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
