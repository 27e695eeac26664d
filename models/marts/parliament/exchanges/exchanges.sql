{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- Each answered question with its P2 and P3, before the oral/written correction. One row per question.
--
-- P3: svdp = class weight × (specificity of the elements new to the member × 10) × novelty, where
-- novelty = exp(−k × ρ) and ρ is the mean cosine with the most similar earlier utterances
with questions as (
    select * from {{ ref('utterances') }}
),

answered as (
    select
        question_id,
        bool_or(is_credited) as is_credited
    from {{ ref('int_parliament__answers') }}
    group by question_id
),

question_cores as (
    select
        question_id,
        string_agg(text, '' order by request_number) as question_core,
        cast(count(*) as integer) as request_count
    from {{ ref('int_parliament__requests') }}
    group by question_id
),

answer_cores as (
    select
        question_id,
        string_agg(text, '' order by position) as answer_core
    from {{ ref('int_parliament__answer_sentences') }}
    where kind = 'substance' and is_in_exchange
    group by question_id
),

scores as (
    select * from {{ ref('int_parliament__answer_scores') }}
    where passage = 0
),

classes as (
    select * from {{ ref('int_parliament__context_classes') }}
),

densities as (
    select
        question_id,
        favg(similarity) as semantic_density,
        exp(-{{ parameter('parliament', 'novelty_decay') }} * semantic_density) as novelty
    from {{ ref('precedents') }}
    group by question_id
),

-- Resonance is the similarity to later speeches minus the similarity to earlier ones. It is published beside
-- P3 and does not enter it.
resonances as (
    select
        *,
        later_similarity - earlier_similarity as resonance
    from {{ ref('int_parliament__resonance') }}
),

repeats as (
    select
        question_id,
        count(*) as request_count,
        first(earlier_question_id order by similarity desc, request_number asc) as earlier_question_id
    from {{ ref('int_parliament__repeats') }}
    group by question_id
)

select
    answered.question_id,
    questions.session,
    questions.spoken_on,
    questions.house,
    questions.member_id,
    questions.speaker,
    questions.modality,
    questions.venue,
    answered.is_credited,
    question_cores.question_core,
    answer_cores.answer_core,
    question_cores.request_count,
    scores.similarity,
    scores.coverage,
    scores.answer_rate,
    scores.specificity,
    scores.specificity_sum,
    classes.context_class,
    classes.is_class_labelled,
    classes.inferred_class,
    classes.context_weight,
    densities.semantic_density,
    densities.novelty,
    repeats.question_id is not null as is_repeat,
    repeats.earlier_question_id as repeated_question_id,
    classes.context_weight
    * (scores.new_specificity_sum * {{ parameter('parliament', 'specificity_scale') }})
    * densities.novelty as svdp,
    questions.url,
    resonances.resonance,
    resonances.nearest_later_id,
    scores.new_specificity_sum
from answered
inner join questions on answered.question_id = questions.utterance_id
inner join question_cores on answered.question_id = question_cores.question_id
inner join classes on answered.question_id = classes.question_id
left join answer_cores on answered.question_id = answer_cores.question_id
left join scores on answered.question_id = scores.question_id
left join densities on answered.question_id = densities.question_id
left join resonances on answered.question_id = resonances.question_id
left join repeats
    on answered.question_id = repeats.question_id and question_cores.request_count = repeats.request_count
