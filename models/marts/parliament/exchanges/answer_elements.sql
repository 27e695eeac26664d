{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The figures, times, names and commitments in answers, and which of them P2 and P3 count. One row per
-- element.
with elements as (
    select * from {{ ref('int_parliament__scored_elements') }}
),

questions as (
    select * from {{ ref('utterances') }}
),

repeats as (
    select * from {{ ref('int_parliament__repeats') }}
),

restatements as (
    select * from {{ ref('int_parliament__restatements') }}
),

without_subject as (
    select * from {{ ref('int_parliament__novelties') }}
    where not has_subject
)

select
    elements.question_id,
    elements.request_number,
    elements.answer_id,
    elements.element,
    elements.kind,
    elements.weight,
    elements.specificity,
    elements.score,
    elements.uncounted_reason is null as is_counted,
    elements.sentence,
    -- P3 counts a figure, time or name once per member and meeting. It leaves out what was drawn by a
    -- repeated request, or by one with no subject.
    is_counted
    and repeats.question_id is null
    and without_subject.question_id is null
    -- An undertaking that the government had already given is not this question's doing.
    and (elements.kind != 'commitment' or restatements.utterance_id is null)
    and (
        elements.kind = 'commitment' or row_number() over (
            partition by
                questions.meeting_id,
                coalesce(questions.member_id, questions.speaker),
                elements.is_credited,
                is_counted,
                elements.element_key
            order by questions.speech_order, elements.question_id
        ) = 1
    ) as is_new,
    elements.start_offset,
    cast(elements.start_offset + length(elements.element) as integer) as end_offset,
    elements.uncounted_reason,
    elements.probability
from elements
inner join questions on elements.question_id = questions.utterance_id
left join
    repeats
    on elements.question_id = repeats.question_id and elements.request_number = repeats.request_number
left join without_subject
    on elements.question_id = without_subject.question_id
        and elements.request_number = without_subject.request_number
left join restatements
    on elements.answer_id = restatements.utterance_id
        and elements.sentence_number = restatements.sentence_number
