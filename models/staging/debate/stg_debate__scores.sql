{{ config(materialized='table') }}

-- The scores, with each criterion under its standard name. One row per debate, judge, side and criterion.
--
-- A score may be given twice: in a JSON record and in a sheet, or under two names of its criterion. Copies
-- that differ were rejected at loading, so min() only picks among equal values.
with scores as (
    select * from {{ source('debate', 'debate_scores') }}
),

criterion_names as (
    select * from {{ ref('debate_criterion_names') }}
),

named as (
    select
        scores.* exclude (criterion),
        coalesce(criterion_names.criterion, scores.criterion) as criterion
    from scores
    left join criterion_names on scores.criterion = criterion_names.name
)

select
    debate_id,
    judge_id,
    side,
    criterion,
    min(score) as score,
    max(max_score) as max_score,
    min(criterion_number) as criterion_number,
    min(record_id) as record_id
from named
group by debate_id, judge_id, side, criterion
