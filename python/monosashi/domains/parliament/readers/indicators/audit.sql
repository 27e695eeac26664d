-- An axis and its anchors stand in two files of parameters/, so neither file's reader can tell that they fit.
-- Nor can the reader of a series tell which indicators the axes use, or whether another file continues it.
with anchors as (
    select
        row_key as anchor,
        cells ->> 'axis' as axis,
        cells ->> 'pole' as pole
    from parameters_in_force
    where seed = 'axis_anchors'
),

axes as (
    select row_key as axis
    from parameters_in_force
    where seed = 'policy_axes'
),

empty_poles as (
    select
        axes.axis,
        poles.pole
    from axes
    cross join (values ('positive'), ('negative')) as poles (pole)
    anti join anchors on axes.axis = anchors.axis and poles.pole = anchors.pole
),

given as (
    select
        record_id,
        seed,
        cells ->> 'axis' as axis
    from raw.parameter_overrides
    where seed in ('policy_axes', 'axis_anchors')
),

indicators as (
    select
        seed,
        lower(row_key) as row_key,
        lower(cells ->> 'indicator') as indicator
    from parameters_in_force
    where seed in ('policy_axes', 'indicator_series')
),

unused_series as (
    select distinct series from raw.parliament_observations
    except
    select indicator from indicators
    except
    select row_key from indicators
    where seed = 'indicator_series'
),

-- One letter off, two in a long name, or the axis's name in place of its indicator's.
slips as (
    select
        unused_series.series,
        min(indicators.indicator) as meant
    from unused_series
    inner join indicators
        on
            unused_series.series = indicators.row_key
            or damerau_levenshtein(left(unused_series.series, 100), indicators.indicator)
            <= if(length(indicators.indicator) < 8, 1, 2)
    group by unused_series.series
),

price_levels as (
    select * from raw.parliament_observations
    where not is_forecast and series = 'cpi' and exists (
            select 1 from parameters_in_force
            where
                seed = 'policy_axes'
                and lower(cells ->> 'indicator') = 'cpi'
                and try_cast(cells ->> 'is_index_level' as boolean)
        )
),

-- The index has stood above 30 since 1970, and its changes below 25.
changes_for_levels as (
    select
        arg_min(record_id, value) as record_id,
        min(value) as value
    from price_levels
    group by path, period_months
    having median(value) < 25 or min(value) <= 0
),

-- An index averages 100 over its base year, which is every fifth.
base_years as (
    select
        path,
        year(starts_on) as base_year,
        min(record_id) as record_id
    from price_levels
    where period_months = 1 and year(starts_on) % 5 = 0
    group by path, base_year
    having count(*) = 12 and abs(avg(value) - 100) <= 0.05
    qualify row_number() over (partition by path order by base_year desc) = 1
),

steps as (
    select
        *,
        lag(path) over in_order as earlier_path,
        lag(starts_on) over in_order as earlier_on,
        value / nullif(lag(value) over in_order, 0) as ratio
    from raw.parliament_observations
    where not is_forecast and series in (
            select lower(cells ->> 'indicator') from raw.parameter_defaults
            where seed = 'policy_axes'
        )
    window in_order as (partition by series, period_months order by starts_on, record_id)
),

-- Where one file takes over from another, none of these indicators triples or loses two thirds, and
-- prices do not fall by 5 % as they do under a later base year.
seams as (
    select * from steps
    where
        path != earlier_path
        and starts_on > earlier_on
        and starts_on <= earlier_on + interval 2 year
        and if(
            series = 'cpi',
            record_id in (select price_levels.record_id from price_levels) and ratio < 0.95,
            ratio not between 1 / 3 and 3
        )
    qualify row_number() over (partition by series, path order by starts_on) = 1
)

select
    given.record_id,
    'axis' as field,
    given.axis as value,
    'has no ' || empty_poles.pole || ' anchor; add some to parameters/axis_anchors.csv' as cause
from given
inner join empty_poles on given.axis = empty_poles.axis
union all
select
    given.record_id,
    'axis' as field,
    given.axis as value,
    'no such axis; correct the name, or add it to parameters/policy_axes.csv' as cause
from given
anti join axes on given.axis = axes.axis
union all
select
    min(observations.record_id) as record_id,
    'indicator' as field,
    slips.series as value,
    'no axis uses it; did you mean ' || slips.meant
    || '? List a series of its own in parameters/indicator_series.csv' as cause
from raw.parliament_observations as observations
inner join slips on observations.series = slips.series
group by slips.series, slips.meant
union all
select
    record_id,
    'value' as field,
    value::varchar as value,
    'cpi is the level of the index (指数), not its change (前月比, 前年同月比); give the levels' as cause
from changes_for_levels
union all
select
    older.record_id,
    'indicator' as field,
    'cpi' as value,
    'has the base year ' || older.base_year || ', but ' || newer.path || ' has ' || newer.base_year
    || '; keep one base year' as cause
from base_years as older
inner join base_years as newer on older.base_year < newer.base_year
union all
select
    record_id,
    'value' as field,
    value::varchar as value,
    'does not continue ' || series || ' from ' || earlier_path
    || '; give the whole series in one unit and base year' as cause
from seams
