-- The scores that the judges gave. One row per debate, judge, side and criterion.
with marks as (
    select * from {{ ref('int_debate__marks') }}
),

criteria as (
    select * from {{ ref('debate_criteria') }}
),

records as (
    select * from {{ source('debate', 'debate_debates') }}
)

select
    marks.debate_id,
    marks.judge_id,
    marks.side,
    marks.criterion,
    cast(marks.score as decimal(18, 3)) as score,
    cast(marks.min_score as decimal(18, 3)) as min_score,
    cast(marks.max_score as decimal(18, 3)) as max_score,
    cast(marks.criterion_number as integer) as criterion_number,
    coalesce(criteria.label, marks.criterion) as criterion_label,
    criteria.stage,
    records.path,
    records.place
from marks
inner join records on marks.record_id = records.record_id
left join criteria on marks.criterion = criteria.criterion
where marks.score is not null
