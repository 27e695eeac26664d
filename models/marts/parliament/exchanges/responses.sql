{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- What each responder made of each request that they are held responsible for. One row per request and such
-- responder.
with responses as (
    select * from {{ ref('int_parliament__responses') }}
),

responders as (
    select * from {{ ref('int_parliament__responders') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

utterances as (
    select * from {{ ref('utterances') }}
)

select
    responses.question_id,
    responses.request_number,
    responders.responder_id,
    utterances.utterance_id as answer_id,
    responders.session,
    utterances.meeting_id,
    responders.ministry,
    responses.outcome,
    responses.is_met,
    sentences.text as sentence,
    utterances.url,
    responders.assembly,
    utterances.spoken_on
from responses
inner join responders
    on responses.question_id = responders.question_id
        and responses.responder_number = responders.responder_number
left join
    sentences
    on responses.question_id = sentences.question_id and responses.position = sentences.position
inner join utterances on coalesce(sentences.answer_id, responders.answer_id) = utterances.utterance_id
