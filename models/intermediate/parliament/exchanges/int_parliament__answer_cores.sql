-- R_core: the sentences that meet a request or, where none does, all substantive ones.
-- Passage 0 is the exchange's; passage n is that of its nth responder.
with sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
    where kind = 'substance'
),

matches as (
    select distinct
        question_id,
        position
    from {{ ref('int_parliament__matches') }}
),

in_passages as (
    select
        sentences.question_id,
        cast(unnest(if(sentences.is_in_exchange, [0], []) || [sentences.responder_number]) as integer)
            as passage,
        sentences.position,
        sentences.text,
        sentences.words,
        sentences.vector,
        matches.position is not null as is_match
    from sentences
    left join matches on sentences.question_id = matches.question_id and sentences.position = matches.position
)

select * exclude (is_match)
from in_passages
qualify is_match or not bool_or(is_match) over (partition by question_id, passage)
