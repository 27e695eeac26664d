{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- Each figure, time and name of an answer, with its kind and the reason, if any, why it earns nothing. One
-- row per element.
--
-- An element earns only in a commitment, or where it is the information that a request asked for. The judge
-- gives the probability of that. It is not needed where the reply to a request for money, a percentage or a
-- law gives just that, nor where a short reply ends in its figure.
with candidates as (
    select * from {{ ref('int_parliament__candidate_elements') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

judged as (
    select * from {{ ref('int_parliament__judged_sentences') }}
),

requests as (
    select * from {{ ref('int_parliament__requests') }}
),

due_dates as (
    select * from {{ ref('int_parliament__due_dates') }}
),

chances as (
    select
        question_id,
        passage,
        unnest(elements, max_depth := 2)
    from {{ ref('int_parliament__judgements') }}
),

weighed as (
    select
        candidates.*,
        judged.request_number,
        judged.is_met,
        judged.is_aside,
        sentences.kind != 'substance' as is_echo,
        chances.probability,
        {{ is_met('judged.decided_outcome') }} and (
            list_contains(requests.wanted_kinds, candidates.span_kind)
            or (
                length(sentences.wording) <= {{ parameter('parliament', 'direct_reply_length') }}
                and regexp_matches(candidates.text_after, {{ cue('bare_figure_end') }})
            )
        ) as is_wanted,
        due_dates.due_on,
        due_dates.is_past,
        regexp_extract(candidates.text_after, '^.*?(?:' || {{ cue('clause_end') }} || '|$)')
            as rest_of_clause,
        regexp_matches(rest_of_clause, {{ cue('declining_words', 'denial') }}) as is_denied,
        candidates.kind = 'deadline'
        and regexp_matches(candidates.text_after, {{ cue('dated_name') }}) as is_in_name,
        -- Whether it is part of what a commitment undertakes, even if the question had already said it.
        judged.is_commitment and not is_denied and not is_in_name and due_dates.is_past is not true
        and chances.probability >= {{ parameter('parliament', 'promised_element_threshold') }} as is_promised
    from candidates
    inner join
        sentences
        on candidates.question_id = sentences.question_id and candidates.position = sentences.position
    inner join judged on candidates.question_id = judged.question_id and candidates.position = judged.position
    inner join
        requests
        on judged.question_id = requests.question_id and judged.request_number = requests.request_number
    inner join chances
        on judged.question_id = chances.question_id
            and judged.passage = chances.passage
            and judged.position = chances.position
            and candidates.start_offset = chances.start_offset
    left join due_dates
        on candidates.question_id = due_dates.question_id
            and candidates.position = due_dates.position
            and candidates.start_offset = due_dates.start_offset
)

select
    weighed.question_id,
    weighed.position,
    weighed.request_number,
    weighed.start_offset,
    weighed.element,
    weighed.element_key,
    weighed.span_kind,
    weighed.probability,
    weighed.due_on,
    weighed.is_promised,
    if(weighed.kind = 'deadline' and not weighed.is_promised, 'date', weighed.kind) as kind,
    specificity
    * if(weighed.is_approximate, {{ parameter('parliament', 'approximation_factor') }}, 1) as specificity,
    case
        when weighed.is_echo or weighed.is_in_question then 'echo'
        when weighed.is_denied then 'denied'
        when weighed.is_in_name then 'part_of_name'
        when weighed.is_aside then 'other_subject'
        when not weighed.is_met and not weighed.is_promised then 'request_not_met'
        when weighed.is_wanted then null
        when weighed.probability < {{ parameter('parliament', 'element_threshold') }}
            then if(is_promised, 'doubtful', 'not_asked_for')
    end as reason
from weighed
