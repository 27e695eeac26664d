{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- R_core: all substantive sentences. Were it only those that meet a request, an answer that is mostly about
-- something else would match as well as one that keeps to the point.
-- Passage 0 is the exchange's; passage n is that of its nth responder.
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
