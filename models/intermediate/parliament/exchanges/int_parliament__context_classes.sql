{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- Each question's class (promote, amend, urgent or other) and the weight that P3 gives it. One row per
-- answered question.
--
-- The judge gives each request a probability of each class. The class with the highest mean, times its
-- emphasis, is the question's. A label overrides it.
with chances as (
    select
        question_id,
        unnest(classes, max_depth := 2)
    from {{ ref('int_parliament__request_readings') }}
),

classes as (
    select * from {{ ref('context_classes') }}
),

labels as (
    select * from {{ source('parliament', 'labels') }}
    where task = 'context_class'
),

means as (
    select
        question_id,
        context_class,
        round(avg(probability), 6) as probability
    from chances
    group by question_id, context_class
),

-- A tie goes to the class with the lower weight, so that doubt never earns more.
inferred as (
    select
        means.question_id,
        first(means.context_class order by means.probability * emphases.emphasis desc, classes.weight asc)
            as inferred_class
    from means
    inner join classes on means.context_class = classes.context_class
    inner join {{ ref('emphases') }} as emphases on means.context_class = emphases.label
    group by means.question_id
)

select
    inferred.*,
    labels.label is not null as is_class_labelled,
    classes.context_class,
    classes.weight as context_weight
from inferred
left join labels on inferred.question_id = labels.item_id
inner join classes on coalesce(labels.label, inferred.inferred_class) = classes.context_class
