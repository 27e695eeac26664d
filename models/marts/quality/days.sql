-- The calendar that MetricFlow needs: its time spine. One row per day, from the first year in which a record
-- is dated to the last.
with dates as (
    select spoken_on as dated_on from {{ ref('utterances') }}
    union distinct
    select date as dated_on from {{ source('feedback', 'feedback_evaluations') }}
    union distinct
    select held_on as dated_on from {{ source('debate', 'debate_debates') }}
    union distinct
    select researched_on as dated_on from {{ source('location', 'location_reports') }}
),

years as (
    select
        make_date(year(min(dated_on)), 1, 1) as first_on,
        make_date(year(max(dated_on)), 12, 31) as last_on
    from dates
    -- A mistyped year must not add a million rows. The input checks allow a speech the same years.
    where year(dated_on) between 1890 and 2100
)

select cast(unnest(generate_series(first_on, last_on, interval 1 day)) as date) as date_day
from years
