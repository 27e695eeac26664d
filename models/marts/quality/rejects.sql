-- The input records that were rejected, and why. One row per rejected record.
with rejects as (
    select * from {{ source('landing', 'rejects') }}
)

select
    path,
    place,
    unit,
    field,
    value,
    cause,
    is_at_fault
from rejects
