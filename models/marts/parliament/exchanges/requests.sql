{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The separate things that a question asks for, what became of each, and how new it is. One row per request.
with requests as (
    select * from {{ ref('int_parliament__requests') }}
),

readings as (
    select * from {{ ref('int_parliament__request_readings') }}
),

outcomes as (
    select * from {{ ref('int_parliament__outcomes') }}
    where passage = 0
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

similarities as (
    select * from {{ ref('int_parliament__sentence_similarities') }}
),

novelties as (
    select * from {{ ref('int_parliament__novelties') }}
),

specified as (
    select
        question_id,
        request_number,
        fsum(score) as specificity,
        fsum(score) filter (is_new) as new_specificity
    from {{ ref('answer_elements') }}
    where is_counted
    group by question_id, request_number
)

select
    requests.question_id,
    requests.request_number,
    requests.text as request,
    outcomes.is_met,
    if(outcomes.is_met, if(outcomes.is_labelled, 'label', 'judge'), null) as met_by,
    if(outcomes.is_met, sentences.answer_id, null) as answer_id,
    if(outcomes.is_met, sentences.text, null) as best_sentence,
    if(outcomes.is_met, similarities.similarity, null) as similarity,
    if(outcomes.outcome is null, null, coalesce(specified.specificity, 0)) as specificity,
    readings.ask,
    outcomes.outcome,
    outcomes.met_probability,
    sentences.text as deciding_sentence,
    sentences.answer_id as deciding_answer_id,
    outcomes.is_labelled as is_outcome_labelled,
    outcomes.inferred_outcome,
    if(outcomes.outcome is null, null, coalesce(specified.new_specificity, 0)) as new_specificity,
    novelties.has_subject,
    novelties.raw_density as raw_semantic_density,
    novelties.ordinary_raw_density as ordinary_semantic_density,
    novelties.density as semantic_density,
    novelties.novelty
from requests
inner join
    readings
    on requests.question_id = readings.question_id and requests.request_number = readings.request_number
left join
    outcomes
    on requests.question_id = outcomes.question_id and requests.request_number = outcomes.request_number
left join sentences on outcomes.question_id = sentences.question_id and outcomes.position = sentences.position
left join similarities
    on outcomes.question_id = similarities.question_id
        and outcomes.request_number = similarities.asking
        and outcomes.position = similarities.answering
left join novelties
    on requests.question_id = novelties.question_id and requests.request_number = novelties.request_number
left join specified
    on requests.question_id = specified.question_id and requests.request_number = specified.request_number
