{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The sentences that make up each request of an answered question, with their weights. One row per request
-- and sentence.
--
-- A request is a sentence that asks, together with the few before it. Those name its topic, which a sentence
-- such as 「大臣の見解を伺います」 lacks.
with answers as (
    select * from {{ ref('int_parliament__answers') }}
),

sentences as (
    select * from {{ ref('int_parliament__sentences') }}
    where not is_courtesy and not is_introduction or request_kind is not null
),

asking as (
    select * from {{ ref('int_parliament__asking_sentences') }}
),

vectors as (
    {{ sentence_vectors('select answers.question_id from answers') }}
),

marked as (
    select
        sentences.utterance_id as question_id,
        sentences.sentence_number,
        sentences.text,
        sentences.wording,
        sentences.words,
        sentences.item_numbers,
        asking.utterance_id is not null as is_asking,
        -- 「いかがですか。お答えください。」 asks once.
        is_asking and (asking.has_topic or not coalesce(lag(is_asking) over in_order, false)) as opens_request
    from sentences
    semi join answers on sentences.utterance_id = answers.question_id
    left join asking
        on sentences.utterance_id = asking.utterance_id and sentences.sentence_number = asking.sentence_number
    window in_order as (partition by sentences.utterance_id order by sentences.sentence_number)
),

numbered as (
    select
        *,
        count(*) filter (opens_request) over (partition by question_id order by sentence_number)
        + if(is_asking, 0, 1) as request_number
    from marked
),

distanced as (
    select
        *,
        if(is_asking, 0, count(*) filter (not is_asking) over (request order by sentence_number desc))
            as distance
    from numbered
    window request as (partition by question_id, request_number)
    qualify bool_or(is_asking) over request
)

select
    distanced.question_id,
    cast(distanced.request_number as integer) as request_number,
    distanced.sentence_number,
    distanced.is_asking,
    distanced.text,
    distanced.wording,
    distanced.words,
    distanced.item_numbers,
    pow({{ parameter('parliament', 'context_decay') }}, distanced.distance) as weight,
    -- Whether the sentence is needed to recognise a repeat. Once a request has named its topic, the sentences
    -- before do not count, or a new preamble would hide the repeat.
    distanced.is_asking or coalesce(sum(len({{ topic_words('distanced.words') }})) over later, 0)
    < {{ parameter('parliament', 'topic_word_count') }} as is_needed,
    vectors.vector
from distanced
inner join vectors
    on distanced.question_id = vectors.utterance_id and distanced.sentence_number = vectors.sentence_number
where distanced.distance <= {{ parameter('parliament', 'context_sentence_count') }}
window later as (
    partition by distanced.question_id, distanced.request_number order by distanced.sentence_number
    rows between 1 following and unbounded following
)
