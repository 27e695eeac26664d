{{ config(meta={'sliced_by': 'question_id'}) }}

-- The earlier utterances most similar to each answered question, from which its novelty is computed. One row
-- per question and earlier utterance.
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
    utterances.url
from neighbours
inner join utterances on neighbours.precedent_id = utterances.utterance_id
