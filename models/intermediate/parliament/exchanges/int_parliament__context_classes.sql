-- The class whose cues weigh most in the question's requests; a label overrides it.
with requests as (
    select * from {{ ref('int_parliament__requests') }}
),

classes as (
    select * from {{ ref('context_classes') }}
),

labels as (
    select * from {{ source('parliament', 'labels') }}
    where task = 'context_class'
),

-- In rising order of weight: a tie goes to the first, so doubt never earns more.
counted as (
    select
        question_id,
        [
            count(*) filter (regexp_matches(wording, {{ cue('class_promote') }})),
            count(*) filter (regexp_matches(wording, {{ cue('class_amend') }})),
            count(*) filter (regexp_matches(wording, {{ cue('class_urgent') }}))
        ] as request_counts
    from requests
    group by question_id
),

classified as (
    select
        counted.question_id,
        labels.label is not null as is_class_labelled,
        case
            when labels.label is not null then labels.label
            when list_max(counted.request_counts) = 0 then 'other'
            else list_extract(
                    ['promote', 'amend', 'urgent'],
                    list_position(counted.request_counts, list_max(counted.request_counts))
                )
        end as context_class
    from counted
    left join labels on counted.question_id = labels.item_id
)

select
    classified.*,
    classes.weight as context_weight
from classified
inner join classes on classified.context_class = classes.context_class
