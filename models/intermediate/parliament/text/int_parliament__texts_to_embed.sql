{{ config(materialized='view') }}

-- The texts that need an embedding, with the numbers of their formulaic sentences. One row per distinct text.
--
-- What chairs say is never compared, so it is not embedded. A text's vector leaves out thanks and the
-- speaker's self-introduction, which say nothing about its subject.
with utterances as (
    select * from {{ ref('stg_parliament__utterances') }}
),

roles as (
    select * from {{ ref('int_parliament__roles') }}
),

formulas as (
    select * from {{ ref('int_parliament__sentences') }}
    where is_courtesy or is_introduction
),

analyses as (
    select * from {{ ref('int_parliament__analysis_cache') }}
),

wanted as (
    select
        utterances.text_hash,
        list_sort(list_distinct(list(formulas.sentence_number))) as formula_numbers
    from utterances
    inner join roles on utterances.utterance_id = roles.utterance_id
    left join formulas on utterances.utterance_id = formulas.utterance_id
    where roles.role != 'chair'
    group by utterances.text_hash
)

select
    analyses.text_hash,
    analyses.fingerprint || cast(wanted.formula_numbers as varchar) as fingerprint,
    analyses.sentences,
    wanted.formula_numbers
from analyses
inner join wanted on analyses.text_hash = wanted.text_hash
