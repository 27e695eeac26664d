{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The sentences of a question, weighted towards what it asks, for comparison with its answer. One row per
-- question and sentence.
--
-- The whole question counts, because its topic is often named long before the request. Later requests weigh
-- more, because a responder takes up the last one first.
with sentences as (
    select * from {{ ref('int_parliament__sentences') }}
    where not is_courtesy and not is_introduction or request_kind is not null
),

request_sentences as (
    select * from {{ ref('int_parliament__request_sentences') }}
),

answers as (
    select * from {{ ref('int_parliament__answers') }}
    where not is_excerpt
),

vectors as (
    {{ sentence_vectors('select answers.question_id from answers') }}
),

placed as (
    select
        sentences.utterance_id as question_id,
        sentences.sentence_number,
        sentences.text,
        sentences.words,
        row_number() over backwards as place,
        if(request_sentences.is_asking, request_sentences.request_number, null) as request_number
    from sentences
    semi join answers on sentences.utterance_id = answers.question_id
    left join request_sentences
        on sentences.utterance_id = request_sentences.question_id
            and sentences.sentence_number = request_sentences.sentence_number
    window backwards as (partition by sentences.utterance_id order by sentences.sentence_number desc)
),

-- Whatever follows the last request counts as part of it.
distanced as (
    select
        *,
        coalesce(place - max(place) filter (request_number is not null) over backwards, 0) as distance,
        coalesce(max(request_number) over backwards - min(request_number) over backwards, 0)
            as later_request_count
    from placed
    window backwards as (partition by question_id order by place)
)

select
    distanced.question_id,
    distanced.sentence_number,
    distanced.text,
    distanced.words,
    pow(1 + distanced.distance, -{{ parameter('parliament', 'distance_exponent') }})
    * pow(1 + distanced.later_request_count, -{{ parameter('parliament', 'later_request_exponent') }})
        as weight,
    vectors.vector
from distanced
inner join vectors
    on distanced.question_id = vectors.utterance_id and distanced.sentence_number = vectors.sentence_number
