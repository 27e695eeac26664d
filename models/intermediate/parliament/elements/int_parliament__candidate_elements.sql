{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The amounts, times and named measures that might count in P2, each with the words around it. One row per
-- element. No two overlap.
with matches as (
    select * from {{ ref('int_parliament__element_matches') }}
),

patterns as (
    select * from {{ ref('answer_element_patterns') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

questions as (
    select * from {{ ref('stg_parliament__utterances') }}
),

figures_asked as (
    select
        utterance_id as question_id,
        list(fact_key) as figures
    from {{ ref('int_parliament__spans') }}
    where utterance_id in (select matches.question_id from matches)
    group by utterance_id
),

-- Of two overlapping candidates the longer wins: 来年四月 is one deadline, and 三年以内 is not an amount. The name of
-- a measure loses to any other element, since 五万円給付金 is above all a sum of money.
ranked as (
    select
        matches.*,
        patterns.kind,
        patterns.specificity,
        row_number() over (
            partition by matches.question_id, matches.position
            order by
                matches.span_kind is not distinct from 'measure' asc,
                matches.next_place - matches.first_place desc,
                patterns.specificity desc,
                matches.first_place asc,
                matches.entry asc
        ) as precedence
    from matches
    inner join patterns on cast(matches.entry as varchar) = patterns.entry
),

apart as (
    select ranked.*
    from ranked
    anti join ranked as rivals
        on ranked.question_id = rivals.question_id
            and ranked.position = rivals.position
            and ranked.precedence > rivals.precedence
            and ranked.first_place < rivals.next_place
            and ranked.next_place > rivals.first_place
),

surrounded as (
    select
        apart.* exclude (precedence, first_place, next_place),  -- noqa: RF02
        coalesce(sentences.origins[apart.first_place], apart.first_place - 1) as sentence_offset,
        sentences.text[
            sentence_offset + 1:coalesce(sentences.origins[apart.next_place], apart.next_place - 1)
        ] as element,
        cast(sentences.start_offset + sentence_offset as integer) as start_offset,
        sentences.modern_text[apart.first_place:apart.next_place - 1] as wording,
        left(sentences.modern_text, apart.first_place - 1) as text_before,
        substr(sentences.modern_text, apart.next_place) as text_after,
        right(text_before, {{ parameter('speech', 'figure_context_length', 'integer') }}) || '#'
        || left(text_after, {{ parameter('speech', 'figure_context_length', 'integer') }}) as surroundings
    from apart
    inner join sentences on apart.question_id = sentences.question_id and apart.position = sentences.position
    where apart.specificity > 0
)

select
    surrounded.* exclude (sentence_offset, surroundings, is_approximate),  -- noqa: RF02
    surrounded.is_approximate is true
    or regexp_matches(surrounded.surroundings, {{ cue('approximation') }}) as is_approximate,
    -- Figures are compared whole: a question that says 二十五億円 has not already given the answer's 五億円.
    if(
        surrounded.span_kind is not null and surrounded.kind != 'named_measure',
        list_contains(coalesce(figures_asked.figures, []), surrounded.element_key),
        contains(questions.text, surrounded.element)
    ) as is_in_question
from surrounded
inner join questions on surrounded.question_id = questions.utterance_id
left join figures_asked on surrounded.question_id = figures_asked.question_id
