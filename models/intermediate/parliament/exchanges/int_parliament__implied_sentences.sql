{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The words of a request that a short direct reply leaves unsaid. One row per question, passage and sentence
-- of such a request.
--
-- 「五億円です」 and 「そのとおりです」 share no word with their question, and yet say all of it. So in P2's cosine the
-- answer gets the words of the request that it meets.
with sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

judged as (
    select * from {{ ref('int_parliament__judged_sentences') }}
),

request_sentences as (
    select * from {{ ref('int_parliament__request_sentences') }}
    where is_needed
),

openings as (
    select *
    from sentences
    where kind in ('substance', 'echo')
    qualify row_number() over (partition by question_id, responder_number order by kind = 'echo', position)
        = 1
),

replies as (
    select distinct
        openings.question_id,
        judged.request_number,
        cast(unnest(if(openings.is_in_exchange, [0], []) || [openings.responder_number]) as integer)
            as passage
    from openings
    inner join judged on openings.question_id = judged.question_id and openings.position = judged.position
    inner join {{ ref('int_parliament__requests') }} as requests
        on judged.question_id = requests.question_id and judged.request_number = requests.request_number
    where
        {{ is_met('judged.decided_outcome') }}
        -- To say a question's words back answers it only if it wanted a yes or no.
        and (openings.kind = 'substance' or requests.is_yes_or_no)
        and length(openings.wording) <= {{ parameter('parliament', 'direct_reply_length') }}
)

select
    replies.question_id,
    replies.passage,
    -request_sentences.sentence_number as position,
    request_sentences.weight,
    request_sentences.text,
    request_sentences.words,
    request_sentences.vector
from replies
inner join request_sentences
    on replies.question_id = request_sentences.question_id
        and replies.request_number = request_sentences.request_number
