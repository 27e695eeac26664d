{{ config(meta={'sliced_by': 'question_id'}) }}

-- The requests that their asker had already made in an earlier question of the session. One row per such
-- request.
with near as (
    select * from {{ ref('int_parliament__own_neighbours') }}
    where similarity >= {{ parameter('parliament', 'repeat_similarity') }}
),

sentences as materialized (
    select
        question_id,
        request_number,
        words
    from {{ ref('int_parliament__request_sentences') }}
    where is_needed and question_id in (select near.question_id from near)
),

requests as (
    select
        question_id,
        request_number,
        len({{ topic_words('flatten(list(words))') }})
        > {{ parameter('parliament', 'bare_reply_word_count') }} as has_topic
    from sentences
    group by question_id, request_number
)

-- A request without a topic, such as 「外務大臣にもお聞きします」, resembles every other such request. It is a repeat only
-- if the question's requests that do name a topic are.
select
    requests.question_id,
    requests.request_number,
    near.earlier_question_id,
    near.similarity
from requests
left join near on requests.question_id = near.question_id and requests.request_number = near.request_number
qualify if(
        requests.has_topic,
        near.similarity is not null,
        coalesce(
            bool_and(near.similarity is not null) filter (requests.has_topic)
                over (partition by requests.question_id),
            bool_and(near.similarity is not null) over (partition by requests.question_id)
        )
    )
