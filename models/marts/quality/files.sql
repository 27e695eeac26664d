-- What became of the records of each input file. One row per file in the data folders.
with files as (
    select * from {{ source('landing', 'files') }}
)

select
    path,
    domain,
    case
        when skip_reason is not null then 'skipped'
        when records_rejected = 0 then 'read'
        when records_rejected = records_read then 'rejected'
        else 'partly_rejected'
    end as status,
    records_read,
    records_accepted,
    records_duplicate,
    records_rejected,
    skip_reason,
    sha256,
    unread
from files
