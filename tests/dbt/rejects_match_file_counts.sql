with listed as (
    select
        path,
        count(*) as reject_count
    from {{ ref('rejects') }}
    group by path
)

select files.path
from {{ ref('files') }} as files
left join listed on files.path = listed.path
where files.records_rejected != coalesce(listed.reject_count, 0)
