{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The separate things that a question asks for, and whether the answer meets each. One row per request.
with requests as (
    select * from {{ ref('int_parliament__requests') }}
),

whole_answers as (
    select distinct question_id
    from {{ ref('int_parliament__answers') }}
    where not is_excerpt
),

best_matches as (
    select
        matches.*,
        sentences.answer_id,
        sentences.text
    from {{ ref('int_parliament__matches') }} as matches
    inner join {{ ref('int_parliament__answer_sentences') }} as sentences
        on matches.question_id = sentences.question_id and matches.position = sentences.position
    where sentences.is_in_exchange
    qualify row_number() over (
            partition by matches.question_id, matches.request_number
            order by matches.similarity desc, matches.position asc
        ) = 1
),

specified as (
    select
        question_id,
        request_number,
        fsum(score) as specificity
    from {{ ref('answer_elements') }}
    where is_counted
    group by question_id, request_number
)

select
    requests.question_id,
    requests.request_number,
    requests.text as request,
    if(whole_answers.question_id is null, null, best_matches.position is not null) as is_met,
    best_matches.reason as met_by,
    best_matches.answer_id,
    best_matches.text as best_sentence,
    best_matches.similarity,
    if(whole_answers.question_id is null, null, coalesce(specified.specificity, 0)) as specificity
from requests
left join whole_answers on requests.question_id = whole_answers.question_id
left join best_matches
    on requests.question_id = best_matches.question_id
        and requests.request_number = best_matches.request_number
left join specified
    on requests.question_id = specified.question_id and requests.request_number = specified.request_number
