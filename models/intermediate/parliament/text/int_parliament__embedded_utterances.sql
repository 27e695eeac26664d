{{ config(materialized='view') }}

-- The utterances that have been embedded, and the revision of the model that did it. One row per utterance.
with utterances as (
    select * from {{ ref('stg_parliament__utterances') }}
),

roles as (
    select * from {{ ref('int_parliament__roles') }}
),

vectors as (
    select * from {{ ref('int_parliament__vector_cache') }}
)

select
    utterances.utterance_id,
    vectors.revision as model_revision
from utterances
inner join roles on utterances.utterance_id = roles.utterance_id
inner join vectors on utterances.text_hash = vectors.text_hash
where roles.role != 'chair'
