{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- Each question's class (promote, amend, urgent or other) and the weight that P3 gives it. One row per
-- answered question.
--
-- A class's score is Σ weight × strength over the question's features. A question with pressing wording is
-- `urgent` if that class scores above 0. Otherwise the highest of the other classes wins, where `other`
-- scores 0. A label overrides both.
with features as (
    select * from {{ ref('int_parliament__request_features') }}
),

weights as (
    select
        cue as feature,
        promote,
        amend,
        urgent
    from {{ ref('context_cue_weights') }}
    union all
    select
        pair as feature,
        promote,
        amend,
        0 as urgent
    from {{ ref('context_pair_weights') }}
),

classes as (
    select * from {{ ref('context_classes') }}
),

labels as (
    select * from {{ source('parliament', 'labels') }}
    where task = 'context_class'
),

-- Within a request, a feature takes the strength of the sentence nearest to the asking one that holds it.
-- Saying it twice adds nothing.
in_requests as (
    select
        features.question_id,
        features.feature,
        max(features.strength) as strength
    from features
    semi join weights on features.feature = weights.feature
    group by features.question_id, features.request_number, features.feature
),

strengths as (
    select
        question_id,
        feature,
        if(feature = 'base', 1, least(1, sum(strength))) as strength
    from in_requests
    group by question_id, feature
),

-- Rounded, so that the order of the sum breaks no tie.
scored as (
    select
        strengths.question_id,
        round(sum(strengths.strength * weights.promote), 9) as promote,
        round(sum(strengths.strength * weights.amend), 9) as amend,
        round(sum(strengths.strength * weights.urgent), 9) as urgent,
        -- No single word makes a question urgent, whatever it weighs.
        bool_or(strengths.feature = 'class_urgent')
        or count(*) filter (strengths.feature in ('class_disaster', 'class_relief')) = 2 as is_pressing
    from strengths
    inner join weights on strengths.feature = weights.feature
    group by strengths.question_id
),

-- A tie goes to the class with the lower weight, so that doubt never earns more.
classified as (
    select
        scored.question_id,
        labels.label is not null as is_class_labelled,
        case
            when scored.is_pressing and scored.urgent > 0 then 'urgent'
            when scored.amend > greatest(scored.promote, 0) then 'amend'
            when scored.promote > 0 then 'promote'
            else 'other'
        end as inferred_class,
        coalesce(labels.label, inferred_class) as context_class
    from scored
    left join labels on scored.question_id = labels.item_id
)

select
    classified.*,
    classes.weight as context_weight
from classified
inner join classes on classified.context_class = classes.context_class
