-- Each debate, merged from its records, with the rubric that it is judged by. One row per debate.
with records as (
    select * from {{ source('debate', 'debate_debates') }}
),

named_rubrics as (
    select * from {{ ref('debate_rubrics') }}
),

-- Names that differ only in case, width or spaces are one participant, shown in the commonest spelling.
spellings as (
    select
        unnest([participant_a, participant_n]) as participant,
        unnest(participant_keys) as participant_key
    from records
),

spelling_counts as (
    select
        participant_key,
        participant,
        count(*) as use_count
    from spellings
    where participant is not null
    group by participant_key, participant
),

participants as (
    select
        participant_key,
        first(participant order by use_count desc, participant asc) as participant
    from spelling_counts
    group by participant_key
),

debates as (
    select
        debate_id,
        case
            when bool_or(source = 'log') then 'log'
            when count(criteria) > 0 then 'own'
            else coalesce(min(rubric), 'standard')
        end as rubric,
        min(topic) as topic,
        min(held_on) as held_on,
        min(participant_keys[1]) as key_a,
        min(participant_keys[2]) as key_n,
        any_value(criteria) as criteria,
        min(min_score) as min_score,
        min(max_score) as max_score,
        any_value(requested_judges) as requested_judges,
        first(path order by source = 'sheet', record_id) as path,
        first(place order by source = 'sheet', record_id) as place
    from records
    group by debate_id
)

select
    debates.debate_id,
    debates.rubric,
    debates.topic,
    debates.held_on,
    side_a.participant as participant_a,
    side_n.participant as participant_n,
    coalesce(debates.criteria, regexp_split_to_array(named_rubrics.criteria, '\s*;\s*')) as criteria,
    coalesce(debates.min_score, named_rubrics.min_score) as min_score,
    coalesce(debates.max_score, named_rubrics.max_score) as max_score,
    regexp_split_to_array(named_rubrics.stages, '\s*;\s*') as stages,
    regexp_split_to_array(named_rubrics.judges, '\s*;\s*') as required_judges,
    debates.requested_judges,
    debates.path,
    debates.place
from debates
left join named_rubrics on debates.rubric = named_rubrics.rubric
left join participants as side_a on debates.key_a = side_a.participant_key
left join participants as side_n on debates.key_n = side_n.participant_key
