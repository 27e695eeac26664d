{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The features from which a question's class is inferred. One row per cue and per pair of characters in each
-- sentence of a request.
--
-- They are stored in a table, because grouping millions of pairs straight from the unnest runs out of memory.
-- depends_on: {{ ref('speech_cues') }}
{% set cues = seed_rows('context_cue_weights', 'cue') | map(attribute='cue') | reject('eq', 'base') | list %}

with sentences as (
    select * from {{ ref('int_parliament__request_sentences') }}
),

shared as (
    select
        question_id,
        request_number,
        wording,
        -- Scaled down in a question with many requests. Otherwise a long plenary speech would have every
        -- feature at full strength.
        weight * least(
            1,
            {{ parameter('parliament', 'class_request_count') }}
            / max(request_number) over (partition by question_id)
        ) as strength
    from sentences
),

split as (
    select
        *,
        string_split(wording, '') as letters
    from shared
)

select
    question_id,
    request_number,
    strength,
    unnest([
        'base',
        {% for name in cues %}
            if({{ has_cue('wording', name) }}, {{ quoted(name) }}, null),
        {% endfor %}
        cast(null as varchar)
    ]) as feature
from shared
union all
select
    question_id,
    request_number,
    strength,
    unnest(letters[:-2]) || unnest(letters[2:]) as feature
from split
