{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- Each answer, paired with the question that it replies to. One row per answering utterance.
--
-- The question is the last turn with a request since the previous round of answers.
with utterances as (
    select * from {{ ref('utterances') }}
),

roles as (
    select * from {{ ref('int_parliament__roles') }}
    where role != 'chair'
),

asking as (
    select * from {{ ref('int_parliament__asking_sentences') }}
),

-- A short interjection between two answers, such as 「ありがとうございます」, is skipped, so that both answers belong to
-- the same question.
turns as (
    select
        roles.*,
        roles.role = 'questioner' and roles.utterance_id in (select asking.utterance_id from asking)
            as is_question
    from roles
    inner join utterances on roles.utterance_id = utterances.utterance_id
    where
        roles.role != 'questioner' or is_question
        or utterances.char_count > {{ parameter('parliament', 'interjection_length') }}
),

neighboured as (
    select
        *,
        role != 'responder' and lag(role) over (partition by stint order by speech_order) = 'responder'
            as opens_round
    from turns
),

rounds as (
    select
        *,
        count(*) filter (opens_round) over (partition by stint order by speech_order) as round_number
    from neighboured
),

paired as (
    select
        *,
        arg_max(utterance_id, speech_order) filter (is_question) over (
            partition by stint, round_number order by speech_order
        ) as question_id
    from rounds
),

answers as (
    select
        paired.question_id,
        paired.utterance_id as answer_id,
        paired.speech_order,
        coalesce(utterances.member_id, utterances.speaker, utterances.speaker_label, '') as responder_id,
        utterances.is_excerpt,
        paired.responder_kind in ('minister', 'official') as is_government,
        paired.responder_kind != 'witness'
        or {{ parameter('parliament', 'count_witnesses') }} = 1 as is_credited,
        min(paired.speech_order) over (partition by paired.question_id, responder_id) as first_order
    from paired
    inner join utterances on paired.utterance_id = utterances.utterance_id
    where paired.role = 'responder' and paired.question_id is not null
)

select
    * exclude (first_order),
    dense_rank() over (partition by question_id order by first_order) as responder_number,
    -- A witness's answer is left out of the exchange if anyone else answered. If only witnesses answered, the
    -- exchange is scored but not credited to the member.
    is_credited or not bool_or(is_credited) over (partition by question_id) as is_in_exchange
from answers
