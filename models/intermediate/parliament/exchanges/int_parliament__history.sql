{{ config(materialized='view') }}

-- What a question is compared with: every dated utterance that has a vector, which no chair's has.
with utterances as (
    select * from {{ ref('utterances') }}
),

vectors as (
    select * from {{ ref('int_parliament__vectors') }}
),

answers as (
    select * from {{ ref('int_parliament__answers') }}
)

select
    utterances.utterance_id,
    utterances.spoken_on,
    utterances.utterance_id in (select answers.question_id from answers) as is_answered,
    vectors.vector
from utterances
inner join vectors on utterances.utterance_id = vectors.utterance_id
where vectors.vector is not null and utterances.spoken_on is not null
