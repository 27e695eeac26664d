-- The indicator values that P4 compares, with the standard deviation of their yearly changes so far. One row
-- per axis, series and period.
--
-- An index is read as its year-on-year rate. Forecasts are left out.
with observations as (
    select * from {{ ref('indicator_observations') }}
    where not is_forecast
),

axes as (
    select * from {{ ref('policy_axes') }}
),

stand_ins as (
    select * from {{ ref('indicator_series') }}
),

candidates as (
    select
        axis,
        is_index_level,
        indicator as series,
        0 as preference
    from axes
    union all
    select
        axes.axis,
        axes.is_index_level,
        stand_ins.series,
        stand_ins.preference
    from axes
    inner join stand_ins on lower(axes.indicator) = lower(stand_ins.indicator)
    where lower(stand_ins.series) != lower(axes.indicator)
),

readings as (
    select
        candidates.axis,
        candidates.preference,
        observations.series,
        observations.period,
        observations.period_months,
        observations.starts_on,
        observations.ends_on,
        if(candidates.is_index_level, observations.yearly_rate, observations.value) as reading
    from candidates
    inner join observations on lower(candidates.series) = observations.series
),

changes as (
    select
        *,
        reading - first(reading) over (
            partition by axis, series, period_months order by starts_on
            range between interval 1 year preceding and interval 1 year preceding
        ) as yearly_change
    from readings
    where reading is not null
)

select
    axis,
    series,
    preference,
    period_months,
    period,
    ends_on,
    reading,
    case
        when count(yearly_change) over so_far >= {{ parameter('axes', 'min_yearly_changes') }}
            then nullif(round(stddev_samp(yearly_change) over so_far, 9), 0)
    end as deviation
from changes
window so_far as (partition by axis, series, period_months order by starts_on)
