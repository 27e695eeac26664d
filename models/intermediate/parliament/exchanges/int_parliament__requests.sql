{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The text of each request, and whether it asks when or how much. One row per answered question and request.
with request_sentences as (
    select * from {{ ref('int_parliament__request_sentences') }}
),

requests as (
    select
        question_id,
        request_number,
        string_agg(text, '' order by sentence_number) as text,
        string_agg(wording, '。' order by sentence_number) as wording,
        string_agg(wording, '。' order by sentence_number) filter (is_asking) as asking_wording,
        arg_max(item_numbers, sentence_number) as item_numbers
    from request_sentences
    group by question_id, request_number
)

select
    * exclude (asking_wording),
    regexp_matches(asking_wording, {{ cue('asks_when') }}) as asks_when,
    regexp_matches(asking_wording, {{ cue('asks_how_much') }}) as asks_how_much,
    request_number = max(request_number) over (partition by question_id) as is_last
from requests
