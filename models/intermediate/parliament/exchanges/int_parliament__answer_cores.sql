{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The sentences that make up the substance of an answer, with their weights. One row per question, passage
-- and sentence.
--
-- Passage 0 is the whole answer, and passage n is that of its nth responder. All substantive sentences count,
-- except refusals. If only those that meet a request did, an answer that is mostly about something else would
-- match as well as one that keeps to the point.
with refusals as (
    select * from {{ ref('int_parliament__judged_sentences') }}
    where decided_outcome = 'refused'
),

in_passages as (
    select
        sentences.question_id,
        cast(unnest(if(sentences.is_in_exchange, [0], []) || [sentences.responder_number]) as integer)
            as passage,
        sentences.position
    from {{ ref('int_parliament__answer_sentences') }} as sentences
    anti join
        refusals
        on sentences.question_id = refusals.question_id and sentences.position = refusals.position
    where sentences.kind = 'substance' and not sentences.is_excerpt
)

select
    *,
    pow(
        row_number() over (partition by question_id, passage order by position),
        -{{ parameter('parliament', 'answer_order_exponent') }}
    ) as weight
from in_passages
