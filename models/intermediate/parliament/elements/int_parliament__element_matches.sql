{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The amounts, times and named measures in answers. One row per match of a pattern in the seed
-- answer_element_patterns.
--
-- Matches may overlap. `first_place` and `next_place` count characters from 1 in the sentence's modern
-- spelling.
{% set patterns = seed_rows('answer_element_patterns', 'specificity desc, entry') %}

with sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
    where kind != 'courtesy'
),

spans as (
    select
        sentences.question_id,
        sentences.position,
        spans.kind as span_kind,
        spans.fact_key,
        spans.is_approximate,
        spans.start_offset - sentences.start_offset as sentence_offset,
        coalesce(list_position(sentences.origins, sentence_offset), sentence_offset + 1) as first_place,
        coalesce(
            list_position(sentences.origins, sentence_offset + length(spans.span)),
            first_place + length(spans.span)
        ) as next_place,
        substr(sentences.modern_text, first_place, next_place - first_place) as spelling
    from sentences
    inner join {{ ref('int_parliament__spans') }} as spans
        on sentences.answer_id = spans.utterance_id and sentences.sentence_number = spans.sentence_number
),

from_spans as (
    select
        * exclude (fact_key, sentence_offset, spelling),
        if(span_kind in ('law', 'measure'), spelling, fact_key) as element_key,
        case
            when span_kind is null then null
        {% for row in patterns if row.span_kind %}
                when span_kind = {{ quoted(row.span_kind) }} and regexp_matches(spelling, {{ quoted(row.pattern) }})
                    then {{ quoted(row.entry) }}
            {% endfor %}
        end as entry
    from spans
),

-- Each sentence is split at the pattern's matches, so that every second piece is a match.
pieces as (
    select
        question_id,
        position,
        cast(null as varchar) as entry,
        cast([] as varchar[]) as pieces
    from sentences
    where false
    {% for row in patterns if not row.span_kind %}
        union all
        select
            question_id,
            position,
            {{ quoted(row.entry) }} as entry,
            string_split(
                regexp_replace(modern_text, {{ quoted(row.pattern) }}, chr(10) || '\0' || chr(10), 'g'),
                chr(10)
            ) as pieces
        from sentences
        where regexp_matches(modern_text, {{ quoted(row.pattern) }})
    {% endfor %}
),

phrases as (
    select
        pieces.question_id,
        pieces.position,
        pieces.entry,
        pieces.pieces[matches.piece_number] as spelling,
        length(array_to_string(pieces.pieces[:matches.piece_number - 1], '')) + 1 as first_place,
        first_place + length(spelling) as next_place
    from pieces, unnest(range(2, len(pieces.pieces), 2)) as matches (piece_number)
    where spelling != ''
),

-- A phrase takes its numbers from the figure in it: 来年四月 from 四月, and 三年以内 from all of 二、三年.
from_phrases as (
    select
        phrases.question_id,
        phrases.position,
        phrases.entry,
        least(phrases.first_place, spans.first_place) as first_place,
        phrases.next_place,
        spans.is_approximate,
        coalesce(
            left(phrases.spelling, greatest(spans.first_place - phrases.first_place, 0)) || spans.fact_key
            || substr(phrases.spelling, spans.next_place - phrases.first_place + 1),
            phrases.spelling
        ) as element_key
    from phrases
    left join spans
        on phrases.question_id = spans.question_id
            and phrases.position = spans.position
            and spans.next_place between phrases.first_place + 1 and phrases.next_place
            and (
                spans.span_kind = 'duration'
                or (spans.span_kind = 'date' and phrases.first_place <= spans.first_place)
            )
    qualify row_number() over (
            partition by phrases.question_id, phrases.position, phrases.entry, phrases.first_place
            order by spans.first_place
        ) = 1
),

found as (
    select * from from_spans
    union all by name
    select * from from_phrases
)

select * from found
where entry is not null
