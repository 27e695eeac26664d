{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The elements of answers with their points, each counted once. One row per figure, time, name and
-- commitment.
--
-- score = weight × specificity, or 0 where there is a reason why the element earns nothing.
with weighed as (
    select * from {{ ref('int_parliament__weighed_elements') }}
),

undertakings as (
    select * from {{ ref('int_parliament__undertakings') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

weights as (
    select * from {{ ref('answer_element_weights') }}
),

elements as (
    select
        question_id,
        position,
        request_number,
        start_offset,
        element,
        element_key,
        probability,
        specificity,
        reason,
        if(
            span_kind = 'money' and is_promised
            and bool_or(
                kind = 'deadline' and coalesce(reason, 'echo') = 'echo'
                and specificity >= {{ parameter('parliament', 'budget_deadline_specificity') }}
            )
                over (partition by question_id, position),
            'budget_with_deadline',
            kind
        ) as kind
    from weighed
    union all by name
    select
        question_id,
        position,
        request_number,
        closing_offset as start_offset,
        closing_words as element,
        -- Several sentences that undertake what one request asked are one promise.
        'commitment ' || request_number as element_key,
        commitment_probability as probability,
        1 as specificity,
        case
            when is_aside then 'other_subject'
            when commitment_probability < {{ parameter('parliament', 'element_threshold') }} then 'doubtful'
        end as reason,
        'commitment' as kind
    from undertakings
),

placed as (
    select
        elements.*,
        sentences.answer_id,
        sentences.sentence_number,
        sentences.responder_id,
        sentences.responder_number,
        sentences.is_in_exchange,
        sentences.is_credited,
        sentences.text as sentence,
        weights.weight,
        weights.weight * elements.specificity as points
    from elements
    inner join
        sentences
        on elements.question_id = sentences.question_id and elements.position = sentences.position
    inner join weights on elements.kind = weights.kind
),

once_per_responder as (
    select * replace (coalesce(reason, if(row_number() over alike > 1, 'repeated', null)) as reason)
    from placed
    window alike as (
        partition by question_id, responder_id, element_key, reason is null
        order by points desc, probability desc, position asc, start_offset asc
    )
),

-- A table that is read out is one answer, however long. Its other figures would only reward asking for lists.
capped as (
    select
        * replace (
            coalesce(
                reason,
                if(
                    row_number() over drawn > {{ parameter('parliament', 'max_request_elements') }},
                    'surplus',
                    null
                )
            ) as reason
        )
    from once_per_responder
    window drawn as (
        partition by question_id, responder_id, request_number, reason is null
        order by kind = 'commitment' desc, points desc, position asc, start_offset asc
    )
)

select
    * exclude (points, reason),
    if(reason is null, points, 0) as score,
    case
        when reason is not null then reason
        when not is_in_exchange then 'witness'
        when row_number() over alike > 1 then 'other_responder'
    end as uncounted_reason
from capped
window alike as (
    partition by question_id, element_key, reason is null
    order by is_in_exchange desc, points desc, position asc
)
