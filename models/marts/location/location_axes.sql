{{ config(alias='axes') }}

-- The findings of a site report on its research topics (axes). One row per report and axis that it
-- gives.
with statements as (
    select * from {{ ref('location_statements') }}
),

topics as (
    select * from {{ ref('location_topics') }}
)

select
    statements.report_id,
    statements.subject as axis_id,
    statements.title,
    statements.status,
    statements.status_label,
    statements.is_supported,
    topics.is_key,
    statements.detail as finding,
    statements.meaning,
    statements.source_ids
from statements
inner join topics on statements.subject = topics.topic_id
