{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- What became of each request, and the sentence that decided it. One row per question, passage and request.
--
-- Passage 0 is the whole answer. Where several people spoke, passage n is what the nth said.
-- met_probability is the sum over the three outcomes that meet a request. It decides whether the request is
-- met, and the likeliest outcome on that side wins. A user's label overrides that of the whole answer.
with judged as (
    select
        question_id,
        passage,
        unnest(requests, max_depth := 2)
    from {{ ref('int_parliament__judgements') }}
),

requests as (
    select * from {{ ref('int_parliament__requests') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

labels as (
    select * from {{ ref('int_parliament__outcome_labels') }}
),

whole_answers as (
    select distinct question_id
    from {{ ref('int_parliament__answers') }}
    where not is_excerpt
),

-- An answer that only thanks, names the question or speaks of a subject of its own, meets nothing whatever
-- the judge makes of it.
substantial as (
    select distinct
        question_id,
        unnest(if(is_in_exchange, [0], []) || [responder_number]) as passage
    from sentences
    where
        kind in ('substance', 'echo')
        and not (is_new_topic and regexp_matches(wording, {{ cue('own_subject') }}))
),

-- Nor is a request for a percentage, a number or a time answered without one, however much else is said.
unanswerable as (
    select requests.*
    from requests
    anti join {{ ref('int_parliament__candidate_elements') }} as elements
        on requests.question_id = elements.question_id
            and requests.needed_kind in (elements.span_kind, elements.kind)
    anti join sentences
        on requests.question_id = sentences.question_id
            and regexp_matches(sentences.wording, {{ cue('needs_no_figure') }})
    where requests.needed_kind is not null
),

candidates as (
    select
        judged.question_id,
        judged.passage,
        judged.request_number,
        unnest(judged.outcomes, max_depth := 2)
    from judged
),

weighed as (
    select
        candidates.*,
        chances.commitment_probability,
        substantial.question_id is not null and candidates.position is not null
        and (candidates.outcome != 'answered' or unanswerable.question_id is null) as is_possible,
        -- A plan in reply to a request for facts is mostly an answer, so there a commitment gets no emphasis.
        if(candidates.outcome = 'committed' and readings.ask = 'info', 1, emphases.emphasis) as emphasis,
        least(
            1,
            round(
                sum(if(is_possible and {{ is_met('candidates.outcome') }}, candidates.probability, 0)) over (
                    partition by candidates.question_id, candidates.passage, candidates.request_number
                ), 4
            )
        ) as met_probability
    from candidates
    inner join {{ ref('emphases') }} as emphases on candidates.outcome = emphases.label
    inner join {{ ref('int_parliament__request_readings') }} as readings
        on candidates.question_id = readings.question_id
            and candidates.request_number = readings.request_number
    left join {{ ref('int_parliament__sentence_chances') }} as chances
        on candidates.question_id = chances.question_id
            and candidates.passage = chances.passage
            and candidates.position = chances.position
    left join substantial
        on candidates.question_id = substantial.question_id and candidates.passage = substantial.passage
    left join unanswerable
        on candidates.question_id = unanswerable.question_id
            and candidates.request_number = unanswerable.request_number
),

inferred as (
    select *
    from weighed
    where
        (is_possible or outcome = 'deflected')
        and (
            outcome != 'committed'
            or commitment_probability >= {{ parameter('parliament', 'commitment_threshold') }}
        )
        and (outcome != 'refused' or probability >= {{ parameter('parliament', 'refusal_threshold') }})
    qualify row_number() over (
            partition by question_id, passage, request_number
            order by
                {{ is_met('outcome') }}
                = (met_probability >= {{ parameter('parliament', 'met_threshold') }}) desc,
                probability * emphasis desc,
                outcome asc
        ) = 1
),

-- The judge is not shown an answer of courtesies alone.
with_unjudged as (
    select
        question_id,
        passage,
        request_number,
        outcome,
        met_probability,
        position as inferred_position
    from inferred
    union all
    select
        requests.question_id,
        0 as passage,
        requests.request_number,
        'deflected' as outcome,
        0 as met_probability,
        null as inferred_position
    from requests
    semi join whole_answers on requests.question_id = whole_answers.question_id
    anti join inferred on requests.question_id = inferred.question_id and inferred.passage = 0
),

decided as (
    select
        with_unjudged.* exclude (outcome),  -- noqa: RF02
        with_unjudged.outcome as inferred_outcome,
        labels.label is not null as is_labelled,
        coalesce(labels.label, with_unjudged.outcome) as outcome
    from with_unjudged
    left join labels
        on with_unjudged.question_id = labels.question_id
            and with_unjudged.request_number = labels.request_number
            and with_unjudged.passage = 0
)

select
    decided.*,
    {{ is_met('decided.outcome') }} as is_met,
    candidates.position
from decided
left join candidates
    on decided.question_id = candidates.question_id
        and decided.passage = candidates.passage
        and decided.request_number = candidates.request_number
        and decided.outcome = candidates.outcome
