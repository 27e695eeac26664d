-- Each site report's stated verdict, and how many statements of each kind count towards its rating. One row
-- per report.
with reports as (
    select * from {{ source('location', 'location_reports') }}
),

topics as (
    select * from {{ ref('location_topics') }}
),

counted as (
    select * from {{ ref('location_statements') }}
    where is_counted
),

counts as (
    select
        reports.report_id,
        count(*) filter (where counted.kind = 'axis') as axis_count,
        count(*) filter (where counted.kind = 'strength') as strength_count,
        count(*) filter (where counted.kind = 'concern') as concern_count,
        count(*) filter (where counted.kind = 'blocker') as blocker_count,
        count(*) filter (where counted.kind = 'conflict') as conflict_count,
        count(*) filter (where counted.kind = 'critical_unknown') as unknown_count
    from reports
    left join counted on reports.report_id = counted.report_id
    group by reports.report_id
),

key_axis_gaps as (
    select
        reports.report_id,
        string_agg(topics.topic_id, ', ' order by topics.topic_id) as unsupported_key_axes
    from reports
    cross join topics
    anti join counted on reports.report_id = counted.report_id and topics.topic_id = counted.subject
    where topics.is_key and topics.kind = 'axis'
    group by reports.report_id
),

source_counts as (
    select
        report_id,
        count(*) as source_count
    from {{ ref('location_sources') }}
    group by report_id
)

select
    reports.report_id,
    reports.stated_rating,
    reports.stated_label,
    reports.stated_confidence,
    reports.stated_source_count,
    reports.stated_critical_unknown_count,
    reports.is_address_resolved,
    reports.is_web_available,
    reports.is_address_resolved and reports.is_web_available as has_basis,
    counts.axis_count,
    counts.strength_count,
    counts.concern_count,
    counts.blocker_count,
    counts.conflict_count,
    counts.unknown_count,
    key_axis_gaps.unsupported_key_axes,
    coalesce(source_counts.source_count, 0) as source_count
from reports
inner join counts on reports.report_id = counts.report_id
left join key_axis_gaps on reports.report_id = key_axis_gaps.report_id
left join source_counts on reports.report_id = source_counts.report_id
