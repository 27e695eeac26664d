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
