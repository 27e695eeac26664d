{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- P2 for each answered question. One row per question and passage: 0 for the whole answer, n for its nth
-- responder.
--
-- answer_rate = max(cosine of question and answer, 0) × share of requests met
-- specificity = Σ (weight × specificity) over the answer's elements, per request
with answers as (
    select * from {{ ref('int_parliament__answers') }}
    where not is_excerpt
),

requests as (
    select * from {{ ref('int_parliament__requests') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

matches as (
    select * from {{ ref('int_parliament__matches') }}
),

elements as (
    select * from {{ ref('answer_elements') }}
),

cores as (
    select * from {{ ref('int_parliament__core_similarities') }}
),

passage_answers as (
    select
        question_id,
        answer_id,
        unnest(if(is_in_exchange, [0], []) || [responder_number]) as passage
    from answers
),

met as (
    select
        matches.question_id,
        passage_answers.passage,
        count(distinct matches.request_number) as met_count
    from matches
    inner join
        sentences
        on matches.question_id = sentences.question_id and matches.position = sentences.position
    inner join passage_answers on sentences.answer_id = passage_answers.answer_id
    group by matches.question_id, passage_answers.passage
),

asked as (
    select
        requests.question_id,
        count(distinct requests.request_number) as request_count,
        count(distinct requests.request_number) filter (matches.position is null) as unmet_count
    from requests
    left join matches
        on requests.question_id = matches.question_id and requests.request_number = matches.request_number
    group by requests.question_id
),

specified as (
    select
        passage_answers.question_id,
        passage_answers.passage,
        coalesce(fsum(elements.score) filter (passage_answers.passage > 0 or elements.is_counted), 0)
            as specificity_sum,
        coalesce(fsum(elements.score) filter (elements.is_new), 0) as new_specificity_sum
    from passage_answers
    left join elements on passage_answers.answer_id = elements.answer_id
    group by passage_answers.question_id, passage_answers.passage
),

parts as (
    select
        specified.*,
        coalesce(met.met_count, 0) as met_count,
        -- One of several responders is held responsible for the requests that they met and those that nobody
        -- met.
        if(specified.passage = 0, asked.request_count, coalesce(met.met_count, 0) + asked.unmet_count)
            as request_count,
        -- An answer of only thanks and refusals has no substance to compare. Its similarity is 0, not null.
        greatest(coalesce(cores.similarity, 0), 0) as similarity
    from specified
    inner join asked on specified.question_id = asked.question_id
    left join met on specified.question_id = met.question_id and specified.passage = met.passage
    left join cores on specified.question_id = cores.question_id and specified.passage = cores.answering
)

select
    *,
    met_count / nullif(request_count, 0) as coverage,
    similarity * coverage as answer_rate,
    specificity_sum / nullif(request_count, 0) as specificity
from parts
