{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- Which sentences of an answer meet which request, and why. One row per request and sentence that meets it.
with similarities as (
    select * from {{ ref('int_parliament__sentence_similarities') }}
),

requests as (
    select * from {{ ref('int_parliament__requests') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

figures as (
    select
        question_id,
        position,
        bool_or(kind = 'deadline') as has_time,
        bool_or(kind = 'amount') as has_amount
    from {{ ref('int_parliament__candidate_elements') }}
    group by question_id, position
),

pairs as (
    select
        requests.question_id,
        requests.request_number,
        requests.item_numbers,
        sentences.position,
        sentences.answer_id,
        sentences.is_continuation,
        sentences.is_yes_or_no,
        sentences.is_new_topic,
        similarities.similarity,
        len(requests.item_numbers) > 0 and len(sentences.item_numbers) > 0 as is_numbered,
        -- A direct reply such as 「はい」 or 「五億円です」 shares no words with the question. It meets the last request
        -- if it is the answer's first substantive sentence, is about nothing else, and meets no other
        -- request.
        requests.is_last
        and sentences.position = min(sentences.position) over (partition by sentences.answer_id)
        and (
            sentences.is_yes_or_no
            or not sentences.is_new_topic and (
                (sentences.is_bare_figure and (figures.has_time or figures.has_amount))
                or (requests.asks_when and figures.has_time)
                or (requests.asks_how_much and figures.has_amount)
            )
        ) as is_direct_reply
    from similarities
    inner join requests
        on similarities.question_id = requests.question_id and similarities.asking = requests.request_number
    inner join sentences
        on similarities.question_id = sentences.question_id and similarities.answering = sentences.position
    left join figures on sentences.question_id = figures.question_id and sentences.position = figures.position
    where not is_numbered or list_has_any(requests.item_numbers, sentences.item_numbers)
),

judged as (
    select
        *,
        case
            when similarity >= {{ parameter('parliament', 'meets_similarity') }} then 'similarity'
            when is_numbered and row_number()
                    over (
                        partition by question_id, position, item_numbers
                        order by similarity desc, request_number asc
                    )
                = 1 then 'item_number'
            when is_direct_reply and max(similarity) over (partition by question_id, position)
                < {{ parameter('parliament', 'meets_similarity') }} then 'direct_reply'
        end as own_reason
    from pairs
),

-- A sentence also meets a request if it continues one that does, unless it changes the subject. It continues
-- if it opens like 「具体的には…」, or follows a plain yes or no.
continued as (
    select
        *,
        coalesce(own_reason, if(
            lag(own_reason is not null) over in_order
            and not is_new_topic
            and (is_continuation or lag(is_direct_reply and is_yes_or_no) over in_order),
            'continuation',
            null
        )) as reason
    from judged
    window in_order as (partition by answer_id, request_number order by position)
)

select
    question_id,
    request_number,
    position,
    similarity,
    reason,
    -- True if the sentence's item number or position shows what it answers, whatever its words.
    is_numbered or reason = 'direct_reply' as is_addressed
from continued
where reason is not null
