-- A stretch of an answer that counted as two elements would be scored twice.
select
    answer_id,
    element
from {{ ref('answer_elements') }}
qualify start_offset < max(end_offset) over (
        partition by answer_id order by start_offset, end_offset
        rows between unbounded preceding and 1 preceding
    )
