{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- Whatever an answer affirms that matches a row of seeds/parliament/answer_element_patterns.csv.
{% set patterns = seed_rows('answer_element_patterns', 'specificity desc, entry') %}

with sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
    where kind = 'substance'
),

spans as (
    select * from {{ ref('int_parliament__spans') }}
),

patterns as (
    select * from {{ ref('answer_element_patterns') }}
),

found as (
    select
        sentences.question_id,
        sentences.position,
        spans.span as element,
        spans.kind as span_kind,
        spans.last_month,
        case
            when spans.kind is null then null
        {% for row in patterns if row.span_kind %}
                when spans.kind = {{ quoted(row.span_kind) }} and regexp_matches(spans.span, {{ quoted(row.pattern) }})
                    then {{ quoted(row.entry) }}
            {% endfor %}
        end as entry
    from sentences
    inner join spans
        on sentences.answer_id = spans.utterance_id and sentences.sentence_number = spans.sentence_number
    where contains(sentences.affirmed, spans.span)
    {% for row in patterns if not row.span_kind %}
        union all by name
        select
            question_id,
            position,
            unnest(regexp_extract_all(affirmed, {{ quoted(row.pattern) }})) as element,
            {{ quoted(row.entry) }} as entry
        from sentences
    {% endfor %}
),

typed as (
    select distinct
        found.*,
        patterns.kind,
        patterns.specificity
    from found
    inner join patterns on cast(found.entry as varchar) = patterns.entry
),

-- 来年四月 is one deadline, not 来年 and 四月; 三年以内 is no amount.
outermost as (
    select typed.*
    from typed
    anti join typed as longer
        on typed.question_id = longer.question_id
            and typed.position = longer.position
            and typed.element != longer.element
            and contains(longer.element, typed.element)
            and longer.span_kind is null
),

surrounded as (
    select
        outermost.*,
        sentences.wording,
        split_part(sentences.text, outermost.element, 1) as text_before,
        substr(sentences.text, length(text_before) + length(outermost.element) + 1) as text_after,
        right(text_before, 4) || '#' || left(text_after, 4) as surroundings
    from outermost
    inner join
        sentences
        on outermost.question_id = sentences.question_id and outermost.position = sentences.position
    where outermost.specificity > 0
)

select
    * exclude (wording, surroundings),
    regexp_matches(wording, {{ cue('past_tense') }}) as is_past_tense,
    regexp_matches(surroundings, {{ cue('as_of') }}) as is_as_of,
    regexp_matches(surroundings, {{ cue('approximation') }}) as is_approximate
from surrounded
where kind != 'deadline' or not regexp_matches(text_after, {{ cue('dated_name') }})
