{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- P2 for each responder's own words. One row per answered question and person who answered it.
with answers as (
    select * from {{ ref('int_parliament__answers') }}
),

utterances as (
    select * from {{ ref('utterances') }}
),

scores as (
    select * from {{ ref('int_parliament__answer_scores') }}
),

refusals as (
    select
        question_id,
        responder_number,
        arg_min(text, position) as refusal,
        arg_min(refusal_words, position) as refusal_words
    from {{ ref('int_parliament__answer_sentences') }}
    where is_refusal
    group by question_id, responder_number
),

responders as (
    select
        question_id,
        responder_id,
        responder_number,
        arg_min(answer_id, speech_order) as answer_id,
        list(answer_id order by speech_order) as answer_ids,
        cast(count(*) as integer) as utterance_count,
        bool_or(is_in_exchange) as is_in_exchange,
        bool_or(is_excerpt) as is_excerpt
    from answers
    group by question_id, responder_id, responder_number
)

select
    responders.question_id,
    responders.answer_id,
    responders.utterance_count,
    responders.answer_ids,
    utterances.session,
    responders.responder_id,
    utterances.speaker as responder,
    utterances.responder_kind,
    utterances.speaker_position,
    responders.is_in_exchange,
    cast(scores.request_count as integer) as request_count,
    scores.similarity,
    scores.coverage,
    scores.answer_rate,
    scores.specificity,
    scores.specificity_sum,
    if(responders.is_excerpt, null, refusals.refusal is not null) as is_refusal,
    refusals.refusal,
    utterances.url,
    refusals.refusal_words
from responders
inner join utterances on responders.answer_id = utterances.utterance_id
left join
    scores
    on responders.question_id = scores.question_id and responders.responder_number = scores.passage
left join refusals
    on responders.question_id = refusals.question_id
        and responders.responder_number = refusals.responder_number
