{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- Each answered question with its P2 and P3, before the oral/written correction. One row per question.
--
-- P3: svdp = class weight × (specificity of the elements new to the member × 10) × novelty.
-- Each request has its own novelty. The question's is their mean, weighted by the points that each drew, so
-- svdp is the sum of what each request earns alone.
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

requests as (
    select
        *,
        if(sum(new_specificity) over (partition by question_id) > 0, new_specificity, 1) as weight
    from {{ ref('requests') }}
),

question_cores as (
    select
        requests.question_id,
        string_agg(requests.request, '' order by requests.request_number) as question_core,
        cast(count(*) as integer) as request_count,
        fsum(requests.new_specificity order by requests.request_number) as new_specificity_sum,
        favg(raw_semantic_density order by requests.request_number) as raw_semantic_density,
        fsum(requests.weight * requests.novelty order by requests.request_number)
        / fsum(requests.weight order by requests.request_number) as mean_novelty,
        -- The ρ that gives that novelty. With k = 0 any would.
        round(coalesce(
            ln(1 / mean_novelty) / nullif({{ parameter('parliament', 'novelty_decay') }}, 0),
            favg(requests.semantic_density order by requests.request_number)
        ), 12) as semantic_density
    from requests
    group by requests.question_id
),

answer_cores as (
    select
        cores.question_id,
        string_agg(sentences.text, '' order by cores.position) as answer_core
    from {{ ref('int_parliament__answer_cores') }} as cores
    inner join {{ ref('int_parliament__answer_sentences') }} as sentences
        on cores.question_id = sentences.question_id and cores.position = sentences.position
    where cores.passage = 0
    group by cores.question_id
),

scores as (
    select * from {{ ref('int_parliament__answer_scores') }}
    where passage = 0
),

classes as (
    select * from {{ ref('int_parliament__context_classes') }}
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
    question_cores.semantic_density,
    question_cores.mean_novelty as novelty,
    repeats.question_id is not null as is_repeat,
    repeats.earlier_question_id as repeated_question_id,
    classes.context_weight
    * (question_cores.new_specificity_sum * {{ parameter('parliament', 'specificity_scale') }})
    * question_cores.mean_novelty as svdp,
    questions.url,
    resonances.resonance,
    resonances.nearest_later_id,
    question_cores.new_specificity_sum,
    question_cores.raw_semantic_density
from answered
inner join questions on answered.question_id = questions.utterance_id
inner join question_cores on answered.question_id = question_cores.question_id
inner join classes on answered.question_id = classes.question_id
left join answer_cores on answered.question_id = answer_cores.question_id
left join scores on answered.question_id = scores.question_id
left join resonances on answered.question_id = resonances.question_id
left join repeats
    on answered.question_id = repeats.question_id and question_cores.request_count = repeats.request_count
