-- Each proposed change to the knowledge base as it stood in each cycle. One row per candidate and cycle in
-- which its evidence changed.
with states as (
    select * from {{ ref('int_feedback__recurring_points') }}
    union all by name
    select * from {{ ref('int_feedback__new_industries') }}
    union all by name
    select * from {{ ref('int_feedback__rule_gaps') }}
),

-- A threshold adjustment ends when all of its deviations have gone to a new rule or pattern. Its last row
-- with evidence is then marked as superseded.
ended as (
    select
        * exclude (is_superseded),
        is_superseded is not true as is_candidate,
        lead(is_superseded) over (partition by candidate_id order by cycle) is true as is_superseded
    from states
)

select
    candidate_id,
    cycle,
    cycle = min(cycle) over (partition by candidate_id) as is_new,
    type,
    case type when 'new_pattern' then 'KB2' when 'new_fewshot' then 'KB3' else 'KB1' end as target_kb,
    name,
    description,
    note,
    rule,
    distance,
    reproduction_count,
    evaluation_ids,
    is_superseded
from ended
where is_candidate
