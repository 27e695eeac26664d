-- The rejects that need more than one file to see: a rubric may come from parameters/, or from a
-- JSON record whose scores are in a sheet.
with criterion_names as (
    select row_key as name, cells ->> 'criterion' as criterion
    from parameters_in_force
    where seed = 'debate_criterion_names'
),

named_rubrics as (
    select
        row_key as rubric,
        regexp_split_to_array(cells ->> 'criteria', '\s*;\s*') as criteria,
        cast(cells ->> 'min_score' as decimal(9, 3)) as min_score,
        cast(cells ->> 'max_score' as decimal(9, 3)) as max_score
    from parameters_in_force
    where seed = 'debate_rubrics'
),

claims as (
    select
        *,
        case when source = 'log' then 'log' when criteria is not null then 'own' else rubric end as claim
    from raw.debate_debates
),

debates as (
    select
        debate_id,
        coalesce(min(claim), 'standard') as rubric,
        list_sort(list_distinct(list(claim))) as claims,
        bool_or(source = 'log') as is_log,
        arg_min(criteria, record_id) as criteria,
        arg_min(min_score, record_id) as min_score,
        arg_min(max_score, record_id) as max_score
    from claims
    group by debate_id
    -- A sheet cannot be held against a rubric that stands in an unreadable record.
    having bool_or(source != 'sheet') or 'debate ' || debate_id not in (
        select unit from raw.records
        where unit is not null and cause is not null and regexp_matches(path, '(?i)\.(jsonl?|db)(\.gz)?$')
    )
),

rubrics as (
    select
        debate_id,
        rubric,
        coalesce(debates.criteria, named.criteria) as criteria,
        cast(coalesce(debates.min_score, named.min_score) as double) as low,
        cast(coalesce(debates.max_score, named.max_score) as double) as high
    from debates
    left join named_rubrics as named using (rubric)
    where not is_log and len(claims) <= 1
),

allowed as (
    select
        listed.debate_id,
        coalesce(criterion_names.criterion, listed.name) as known_as
    from (select debate_id, unnest(criteria) as name from rubrics) as listed
    left join criterion_names using (name)
),

scores as not materialized (
    select
        scores.*,
        coalesce(criterion_names.criterion, scores.criterion) as known_as,
        concat_ws('.', scores.judge_id, scores.side, scores.criterion) as field,
        format('{:.9g}', cast(scores.score as double)) as value
    from raw.debate_scores as scores
    left join criterion_names on scores.criterion = criterion_names.name
),

-- Record ids, at most two, of what one judge gave differently.
clashes as (
    select
        [arg_min(record_id, (score, record_id)), arg_max(record_id, (score, record_id))] as record_ids,
        concat_ws('.', judge_id, side, known_as) as field
    from scores
    semi join (from scores select debate_id group by debate_id, judge_id, side, known_as having count(*) > 1)
        using (debate_id)
    where score is not null
    group by debate_id, judge_id, side, known_as
    having min(score) < max(score)
    union all
    select
        [arg_min(record_id, (winner, record_id)), arg_max(record_id, (winner, record_id))],
        judge_id || '.winner'
    from raw.debate_ballots
    where winner is not null
    group by debate_id, judge_id
    having min(winner) < max(winner)
)

select
    record_id, field, value,
    format('outside the rubric ({}), which runs from {:.9g} to {:.9g}', rubric, low, high) as cause
from scores
inner join rubrics using (debate_id)
where score not between low and high

union all
select
    record_id, field, value,
    format('not a criterion of the rubric ({}), which has {}', rubric, array_to_string(criteria, ', '))
from (from scores anti join allowed using (debate_id, known_as))
inner join rubrics using (debate_id)
where criteria is not null

union all
select
    record_id, 'rubric', rubric,
    'no such rubric; there are ' || (select string_agg(rubric, ', ' order by rubric) from named_rubrics)
from claims
anti join named_rubrics using (rubric)
where claims.rubric is not null

union all
select
    record_id, 'rubric', claim,
    case
        when debates.is_log then 'the debate has a message log, which brings its own rubric and ballots'
        else 'the debate is given different rubrics: ' || array_to_string(debates.claims, ' and ')
    end
from claims
inner join debates using (debate_id)
where if(debates.is_log, claims.source = 'sheet', len(debates.claims) > 1 and claims.claim is not null)

union all
select
    unnest(clashes.record_ids), clashes.field, null,
    'the judge has two different ballots, in ' || one.path || ' (' || one.place || ')'
    || if(one.record_id = other.record_id, '', ' and ' || other.path || ' (' || other.place || ')')
    || '; keep one'
from clashes
inner join raw.records as one on one.record_id = list_min(clashes.record_ids)
inner join raw.records as other on other.record_id = list_max(clashes.record_ids)
