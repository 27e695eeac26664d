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

elements as (
    select * from {{ ref('answer_elements') }}
),

cores as (
    select * from {{ ref('int_parliament__core_similarities') }}
),

outcomes as (
    select
        question_id,
        passage,
        is_met
    from {{ ref('int_parliament__outcomes') }}
    where passage = 0
    union all
    select
        question_id,
        responder_number as passage,
        is_met
    from {{ ref('int_parliament__responses') }}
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
        question_id,
        passage,
        count(*) as request_count,
        count(*) filter (is_met) as met_count
    from outcomes
    group by question_id, passage
),

specified as (
    select
        passage_answers.question_id,
        passage_answers.passage,
        coalesce(fsum(elements.score) filter (passage_answers.passage > 0 or elements.is_counted), 0)
            as specificity_sum
    from passage_answers
    left join elements on passage_answers.answer_id = elements.answer_id
    group by passage_answers.question_id, passage_answers.passage
),

parts as (
    select
        specified.*,
        coalesce(met.met_count, 0) as met_count,
        coalesce(met.request_count, 0) as request_count,
        -- An answer of only thanks and refusals has no substance to compare. Its similarity is 0, not null.
        greatest(coalesce(cores.similarity, 0), 0) as similarity
    from specified
    left join met on specified.question_id = met.question_id and specified.passage = met.passage
    left join cores on specified.question_id = cores.question_id and specified.passage = cores.answering
)

select
    *,
    met_count / nullif(request_count, 0) as coverage,
    similarity * coverage as answer_rate,
    specificity_sum / nullif(request_count, 0) as specificity
from parts
