-- The judges whom a rubric requires, or a message log called on, and who gave no ballot. One row per debate
-- and judge.
with rubrics as (
    select * from {{ ref('int_debate__rubrics') }}
),

ballots as (
    select * from {{ ref('stg_debate__ballots') }}
),

awaited as (
    select
        debate_id,
        unnest(coalesce(required_judges, requested_judges)) as judge_id,
        required_judges is not null as is_required
    from rubrics
)

select distinct
    awaited.debate_id,
    awaited.judge_id,
    awaited.is_required
from awaited
anti join ballots on awaited.debate_id = ballots.debate_id and awaited.judge_id = ballots.judge_id
