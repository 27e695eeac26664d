{{ config(materialized='by_meeting', meta={'sliced_by': 'utterance_id'}) }}

-- The figures, dates and names that P1 counts. One row per mention of a fact in an utterance.
with spans as (
    select * from {{ ref('int_parliament__spans') }}
    where kind != 'measure'
),

sentences as (
    select * from {{ ref('int_parliament__sentences') }}
),

-- Names in a self-introduction (「青空党の山田です」) say nothing about the subject, so they are not facts.
mentions as (
    select spans.*
    from spans
    inner join sentences
        on spans.utterance_id = sentences.utterance_id and spans.sentence_number = sentences.sentence_number
    where not (sentences.is_introduction and spans.kind in ('person', 'name', 'organisation', 'place'))
)

select
    utterance_id,
    start_offset,
    cast(start_offset + length(span) as integer) as end_offset,
    if(kind in ('ordinal', 'duration', 'number'), 'count', kind) as kind,
    span as fact,
    row_number() over (partition by utterance_id, fact_key order by start_offset) = 1 as is_counted,
    fact_key
from mentions
