{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The request that each sentence most likely responds to, and its probability of being a commitment. One row
-- per question, passage and judged sentence.
--
-- Two wordings are too rare for the judge to learn, and overrule it.
with judged as (
    select
        question_id,
        passage,
        unnest(sentences, max_depth := 2)
    from {{ ref('int_parliament__judgements') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
)

select
    judged.* replace (case
        when regexp_matches(sentences.wording, {{ cue('new_decision') }}) then 1
        when regexp_matches(sentences.wording, {{ cue('no_commitment') }}) then 0
        else judged.commitment_probability
    end as commitment_probability)
from judged
inner join sentences on judged.question_id = sentences.question_id and judged.position = sentences.position
