{{ config(alias='reports') }}

-- Each site report's stated verdict beside the ratings and confidence that its evidence allows. One row per
-- report.
with reports as (
    select * from {{ source('location', 'location_reports') }}
),

verdicts as (
    select * from {{ ref('int_location__verdicts') }}
),

finding_counts as (
    select
        report_id,
        count(*) filter (where severity = 'error') as error_count,
        count(*) filter (where severity = 'hint') as hint_count
    from {{ ref('location_findings') }}
    group by report_id
)

select
    reports.report_id,
    reports.address,
    reports.business,
    reports.researched_on,
    reports.stated_rating,
    reports.stated_label,
    verdicts.allowed_ratings,
    list_min(verdicts.allowed_ratings) as min_allowed_rating,
    list_max(verdicts.allowed_ratings) as max_allowed_rating,
    verdicts.is_rating_allowed,
    reports.stated_confidence,
    verdicts.derived_confidence,
    coalesce(finding_counts.error_count, 0) = 0 as is_valid,
    coalesce(finding_counts.error_count, 0) as error_count,
    coalesce(finding_counts.hint_count, 0) as hint_count,
    verdicts.axis_count as supported_axis_count,
    verdicts.strength_count as supported_strength_count,
    verdicts.concern_count as supported_concern_count,
    verdicts.blocker_count,
    verdicts.conflict_count,
    verdicts.unknown_count as critical_unknown_count,
    verdicts.source_count,
    reports.is_address_resolved,
    reports.is_web_available,
    reports.other_fields,
    reports.path,
    reports.place
from reports
inner join verdicts on reports.report_id = verdicts.report_id
left join finding_counts on reports.report_id = finding_counts.report_id
