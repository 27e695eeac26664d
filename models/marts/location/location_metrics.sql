{{ config(alias='metrics') }}

-- The figures in a site report's baselines, and whether each was obtained. One row per report and metric.
with metrics as (
    select * from {{ source('location', 'location_metrics') }}
),

statuses as (
    select * from {{ ref('location_acquisition_statuses') }}
)

select
    metrics.report_id,
    metrics.subject,
    metrics.baseline_id,
    metrics.name,
    metrics.display_value,
    metrics.numeric_value,
    metrics.unit,
    metrics.as_of,
    metrics.period_starts_on,
    metrics.period_ends_on,
    metrics.geography,
    metrics.acquisition_status,
    statuses.is_obtained,
    statuses.next_step,
    metrics.source_ids
from metrics
inner join statuses on metrics.acquisition_status = statuses.status
