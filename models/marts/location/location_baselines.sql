{{ config(alias='baselines') }}

-- Whether a site report obtained each group of public figures (baseline). One row per report and baseline
-- that it gives.
with baselines as (
    select * from {{ source('location', 'location_baselines') }}
),

states as (
    select
        report_id,
        baseline_id,
        count(*) as metric_count,
        list(acquisition_status) as statuses
    from {{ ref('location_metrics') }}
    group by report_id, baseline_id
)

select
    baselines.report_id,
    baselines.baseline_id,
    baselines.title,
    baselines.stated_status,
    case
        when list_contains(states.statuses, '地点照合が必要') then '地点照合が必要'
        when
            list_contains(states.statuses, '初期診断では未取得')
            and list_has_any(states.statuses, ['取得済み', '上位地域で代替'])
            then '一部未取得'
        -- This status is invalid on a metric and raises a finding. Ignoring it here would make the baseline
        -- look better than it is.
        when list_contains(states.statuses, '一部未取得') then '一部未取得'
        when list_contains(states.statuses, '初期診断では未取得') then '初期診断では未取得'
        when list_contains(states.statuses, '上位地域で代替') then '上位地域で代替'
        when list_contains(states.statuses, '取得済み') then '取得済み'
        when list_contains(states.statuses, '対象外') then '対象外'
    end as derived_status,
    coalesce(states.metric_count, 0) as metric_count,
    baselines.other_fields
from baselines
left join states on baselines.report_id = states.report_id and baselines.baseline_id = states.baseline_id
