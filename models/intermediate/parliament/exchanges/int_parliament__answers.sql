{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- One row per answer: the question is the last turn with a request since the previous answer.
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

-- A questioner's 「ありがとうございます」 between two answers leaves the question standing.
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
    -- Beside a minister's answer a witness's stays out; alone, it is scored but not credited.
    is_credited or not bool_or(is_credited) over (partition by question_id) as is_in_exchange
from answers
