{{ config(meta={'sliced_by': 'question_id'}) }}

-- The earlier passages most similar to each request, from which its novelty is computed. One row per request
-- and earlier passage.
with neighbours as (
    select * from {{ ref('int_parliament__neighbours') }}
    where history_count >= {{ parameter('parliament', 'min_history') }}
),

utterances as (
    select * from {{ ref('utterances') }}
)

select
    neighbours.question_id,
    neighbours.rank,
    neighbours.precedent_id,
    neighbours.similarity,
    utterances.spoken_on,
    utterances.speaker,
    utterances.url,
    neighbours.request_number
from neighbours
inner join utterances on neighbours.precedent_id = utterances.utterance_id
