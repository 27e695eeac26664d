{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The sentences that make up the substance of an answer, with their weights. One row per question, passage
-- and sentence.
--
-- Passage 0 is the whole answer, and passage n is that of its nth responder. All substantive sentences count.
-- If only those that meet a request did, an answer that is mostly about something else would match as well as
-- one that keeps to the point.
with in_passages as (
    select
        question_id,
        cast(unnest(if(is_in_exchange, [0], []) || [responder_number]) as integer) as passage,
        position
    from {{ ref('int_parliament__answer_sentences') }}
    where kind = 'substance'
)

select
    *,
    pow(
        row_number() over (partition by question_id, passage order by position),
        -{{ parameter('parliament', 'answer_order_exponent') }}
    ) as weight
from in_passages
