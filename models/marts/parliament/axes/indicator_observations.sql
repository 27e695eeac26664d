-- The economic and social indicators that P4 reads. One row per series and period, and another for a forecast
-- of it.
with observations as (
    select
        *,
        first(value) over (
            partition by series, period_months, is_forecast order by starts_on
            range between interval 1 year preceding and interval 1 year preceding
        ) as earlier_value
    from {{ source('macro', 'observations') }}
)

select
    series,
    period,
    is_forecast,
    period_months,
    starts_on,
    cast(starts_on + to_months(period_months) as date) - 1 as ends_on,
    value,
    path,
    place,
    if(not is_forecast and value > 0 and earlier_value > 0, 100 * (value / earlier_value - 1), null)
        as yearly_rate
from observations
