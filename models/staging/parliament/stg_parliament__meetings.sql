{{ config(materialized='table') }}

-- The meetings and their sizes, from which `by_meeting` models plan their batches. One row per meeting.
--
-- A written question with its answer counts as one meeting.
with texts as (
    select
        meeting_id,
        strlen(body) as byte_count
    from {{ source('parliament', 'speeches') }}
    union all
    select
        document_id as meeting_id,
        coalesce(strlen(question), 0) + coalesce(strlen(answer), 0) as byte_count
    from {{ source('parliament', 'written_questions') }}
)

select
    meeting_id,
    coalesce(sum(byte_count), 0) as byte_count
from texts
group by meeting_id
