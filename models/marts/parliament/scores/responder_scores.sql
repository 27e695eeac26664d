-- How fully and how specifically each minister, official or other responder answered. One row per responder
-- and session.
with answers as (
    select * from {{ ref('answers') }}
)

select
    answers.session,
    answers.responder_id,
    arg_max(responder, answers.answer_id) as responder,
    arg_max(responder_kind, answers.answer_id) as responder_kind,
    arg_max(speaker_position, answers.answer_id) as speaker_position,
    count(*) as answer_count,
    count(answers.is_refusal) as whole_answer_count,
    cast(coalesce(sum(request_count), 0) as bigint) as request_count,
    favg(answer_rate) as answer_rate,
    fsum(answers.specificity_sum) / nullif(sum(request_count), 0) as specificity,
    count(*) filter (answers.is_refusal) as refusal_count,
    refusal_count / nullif(whole_answer_count, 0) as refusal_share
from answers
group by answers.session, answers.responder_id
