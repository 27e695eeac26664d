{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The sentences in which a government undertakes something, with the amount and deadline of each. One row per
-- such sentence.
with sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

judged as (
    select * from {{ ref('int_parliament__judged_sentences') }}
    where is_commitment
),

elements as (
    select * from {{ ref('int_parliament__weighed_elements') }}
),

-- Of several, the ledger shows the one that the judge is surest of, and money before other amounts.
amounts as (
    select *
    from elements
    where is_promised and kind = 'amount' and span_kind is distinct from 'duration'
    qualify row_number() over (
            partition by question_id, position
            order by span_kind = 'money' desc, probability desc, start_offset asc
        ) = 1
),

deadlines as (
    select *
    from elements
    where kind = 'deadline'
    qualify row_number()
            over (partition by question_id, position order by probability desc, start_offset desc)
        = 1
),

ends as (
    select
        question_id,
        position,
        max(start_offset + length(element)) as end_offset
    from elements
    group by question_id, position
),

worded as (
    select
        judged.question_id,
        judged.position,
        judged.request_number,
        judged.commitment_probability,
        judged.is_aside,
        sentences.answer_id,
        sentences.sentence_number,
        sentences.responder_number,
        sentences.start_offset,
        sentences.text,
        sentences.vector,
        len({{ topic_words('sentences.words') }}) as topic_word_count,
        amounts.element as amount,
        amounts.element_key as amount_key,
        try_cast(regexp_extract(amounts.element_key, '^([0-9]+)円$', 1) as bigint) as amount_yen,
        deadlines.element as deadline,
        deadlines.due_on,
        substr(sentences.text, coalesce(ends.end_offset - sentences.start_offset, 0) + 1) as after_elements
    from judged
    inner join sentences
        on judged.question_id = sentences.question_id and judged.position = sentences.position
    left join amounts on judged.question_id = amounts.question_id and judged.position = amounts.position
    left join deadlines on judged.question_id = deadlines.question_id and judged.position = deadlines.position
    left join ends on judged.question_id = ends.question_id and judged.position = ends.position
)

-- The closing words stand for the undertaking in answer_elements, where no two elements may overlap.
select
    * exclude (after_elements),
    regexp_extract(after_elements, '[^、]*.{12}$|^.*$') as closing_words,
    cast(start_offset + length(text) - length(closing_words) as integer) as closing_offset
from worded
