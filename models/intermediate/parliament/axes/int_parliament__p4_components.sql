-- P4: the mean of a member's adaptation over the policy axes. One row per member and session.
select
    member_id,
    session,
    count(*) as item_count,
    favg(adaptation order by axis) as raw_value,
    favg(adjusted_adaptation order by axis) as adjusted_value
from {{ ref('axis_shifts') }}
where is_in_p4 and adaptation is not null
group by member_id, session
