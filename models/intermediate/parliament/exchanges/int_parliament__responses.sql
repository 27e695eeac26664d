{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The requests that each responder is held responsible for, and what they made of each. One row per request
-- and such responder.
--
-- Whoever said the deciding sentence has the request's outcome. Anyone else who took the request up has the
-- outcome of their own words. A request with no deciding sentence falls to all who answered, and one with
-- a label only to whoever decided it.
with outcomes as (
    select * from {{ ref('int_parliament__outcomes') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

judged as (
    select * from {{ ref('int_parliament__judged_sentences') }}
    where response_probability >= {{ parameter('parliament', 'response_threshold') }}
),

scoring as (
    select * from {{ ref('int_parliament__scored_elements') }}
    where score > 0
),

utterances as (
    select * from {{ ref('utterances') }}
),

-- A plenary question goes to several ministers. If the speech after its last answer is not in the data, a
-- request that nobody takes up may have been another's to answer.
cut_short as (
    select answers.question_id
    from {{ ref('int_parliament__answers') }} as answers
    inner join utterances on answers.answer_id = utterances.utterance_id
    anti join utterances as later
        on utterances.meeting_id = later.meeting_id and utterances.speech_order + 1 = later.speech_order
    where utterances.venue = 'plenary'
),

responders as (
    select distinct
        question_id,
        responder_number
    from {{ ref('int_parliament__answers') }}
    where is_in_exchange
),

deciders as (
    select
        outcomes.*,
        responders.responder_number
    from outcomes
    left join
        sentences
        on outcomes.question_id = sentences.question_id and outcomes.position = sentences.position
    inner join responders
        on outcomes.question_id = responders.question_id
            and coalesce(sentences.responder_number = responders.responder_number, true)
    where outcomes.passage = 0
),

taken_up as (
    select
        judged.question_id,
        judged.request_number,
        sentences.responder_number
    from judged
    inner join
        sentences
        on judged.question_id = sentences.question_id and judged.position = sentences.position
    union all
    select
        question_id,
        request_number,
        responder_number
    from scoring
),

others as (
    select
        outcomes.*,
        outcomes.passage as responder_number
    from outcomes
    semi join taken_up
        on outcomes.question_id = taken_up.question_id
            and outcomes.request_number = taken_up.request_number
            and outcomes.passage = taken_up.responder_number
    anti join deciders
        on outcomes.question_id = deciders.question_id
            and outcomes.request_number = deciders.request_number
            and (outcomes.passage = deciders.responder_number or deciders.is_labelled)
)

select * exclude (passage) from deciders
where
    outcome != 'deflected' or is_labelled
    or question_id not in (select cut_short.question_id from cut_short)
    or (question_id, request_number) in (select (taken_up.question_id, taken_up.request_number) from taken_up)
union all
select * exclude (passage) from others
