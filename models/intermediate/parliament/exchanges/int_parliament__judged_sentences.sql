{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- Which request each sentence of an answer belongs to, and whether it is a commitment. One row per judged
-- sentence.
--
-- A sentence belongs to a request that it decides, and otherwise to the one it most likely responds to.
with sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

judged as (
    select * from {{ ref('int_parliament__sentence_chances') }}
),

outcomes as (
    select * from {{ ref('int_parliament__outcomes') }}
),

-- An answer that is left out of the exchange is judged on its own.
own as (
    select
        judged.*,
        sentences.kind,
        sentences.is_government,
        sentences.is_other_subject
    from judged
    inner join
        sentences
        on judged.question_id = sentences.question_id and judged.position = sentences.position
    where judged.passage = if(sentences.is_in_exchange, 0, sentences.responder_number)
),

placed as (
    select
        own.* replace (coalesce(decided.request_number, own.request_number) as request_number),
        decided.outcome as decided_outcome
    from own
    left join outcomes as decided
        on own.question_id = decided.question_id
            and own.passage = decided.passage
            and own.position = decided.position
    qualify row_number() over (
            partition by own.question_id, own.position
            order by
                decided.outcome = 'committed' desc,
                decided.is_met desc,
                decided.request_number = own.request_number desc,
                decided.request_number asc
        ) = 1
)

select
    placed.question_id,
    placed.passage,
    placed.position,
    placed.request_number,
    placed.response_probability,
    if(outcomes.is_labelled and placed.decided_outcome = 'committed', 1, placed.commitment_probability)
        as commitment_probability,
    placed.decided_outcome,
    outcomes.is_met,
    -- One shared word such as 予算 does not put a sentence on the subject, unless it meets the request.
    placed.is_other_subject and not (placed.decided_outcome is not null and outcomes.is_met) as is_aside,
    placed.is_government and placed.kind != 'heading' and case
        when placed.decided_outcome = 'committed' then true
        -- A label that says a request was not met takes back the commitment that had been its outcome.
        when
            not outcomes.is_met
            and outcomes.inferred_outcome = 'committed'
            and outcomes.inferred_position = placed.position
            then false
        else
            placed.kind = 'substance'
            and placed.commitment_probability >= {{ parameter('parliament', 'commitment_threshold') }}
    end as is_commitment
from placed
inner join outcomes
    on placed.question_id = outcomes.question_id
        and placed.passage = outcomes.passage
        and placed.request_number = outcomes.request_number
