-- Every score that a ballot should hold, null where it is missing. One row per debate, judge, side and
-- criterion.
with rubrics as (
    select * from {{ ref('int_debate__rubrics') }}
),

ballots as (
    select * from {{ ref('stg_debate__ballots') }}
),

scores as (
    select * from {{ ref('stg_debate__scores') }}
),

criterion_names as (
    select * from {{ ref('debate_criterion_names') }}
),

listed as (
    select
        debate_id,
        unnest(criteria) as name,
        generate_subscripts(criteria, 1) as criterion_number,
        min_score,
        max_score
    from rubrics
),

rubric_criteria as (
    select
        listed.debate_id,
        coalesce(criterion_names.criterion, listed.name) as criterion,
        min(listed.criterion_number) as criterion_number,
        min(listed.min_score) as min_score,
        min(listed.max_score) as max_score
    from listed
    left join criterion_names on listed.name = criterion_names.name
    group by all
),

ballot_criteria as (
    select
        ballots.debate_id,
        ballots.judge_id,
        rubric_criteria.criterion,
        rubric_criteria.criterion_number,
        rubric_criteria.min_score,
        rubric_criteria.max_score
    from ballots
    inner join rubric_criteria on ballots.debate_id = rubric_criteria.debate_id
    union all
    -- A message log has no rubric. Its ballot should hold every criterion that it names for either side, each
    -- scored from 0 to that criterion's maximum.
    select
        debate_id,
        judge_id,
        criterion,
        min(criterion_number) as criterion_number,
        0 as min_score,
        max(max_score) as max_score
    from scores
    where max_score is not null
    group by debate_id, judge_id, criterion
),

expected as (
    select
        *,
        unnest(['A', 'N']) as side
    from ballot_criteria
)

select
    expected.debate_id,
    expected.judge_id,
    expected.side,
    expected.criterion,
    expected.criterion_number,
    scores.score,
    expected.min_score,
    coalesce(scores.max_score, expected.max_score) as max_score,
    scores.record_id
from expected
left join scores
    on expected.debate_id = scores.debate_id
        and expected.judge_id = scores.judge_id
        and expected.side = scores.side
        and expected.criterion = scores.criterion
