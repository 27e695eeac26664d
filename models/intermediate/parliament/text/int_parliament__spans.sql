{{ config(materialized='by_meeting', meta={'sliced_by': 'utterance_id'}) }}

-- The figures, dates and names found in each utterance. One row per span of text.
with utterances as (
    select * from {{ ref('stg_parliament__utterances') }}
),

analyses as (
    select * from {{ ref('int_parliament__analysis_cache') }}
)

select
    utterances.utterance_id,
    unnest(analyses.spans, max_depth := 2)
from utterances
inner join analyses on utterances.text_hash = analyses.text_hash
