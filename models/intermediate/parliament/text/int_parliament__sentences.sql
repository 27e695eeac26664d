{{ config(materialized='by_meeting', meta={'sliced_by': 'utterance_id'}) }}

-- The sentences of every utterance, with whether each is a courtesy, a self-introduction or a kind of
-- request. One row per utterance and sentence.
with utterances as (
    select * from {{ ref('stg_parliament__utterances') }}
),

analyses as (
    select * from {{ ref('int_parliament__analysis_cache') }}
),

labels as (
    select * from {{ source('parliament', 'labels') }}
    where task = 'role' and label = 'questioner'
),

wanted as (
    select
        utterances.utterance_id,
        utterances.text_hash,
        left(utterances.speaker, {{ parameter('speech', 'surname_length', 'integer') }}) as surname,
        utterances.modality = 'oral' and not utterances.is_plenary as is_committee,
        utterances.is_plenary,
        -- Half of all sentences are the government's or the chair's, and need no search for requests.
        coalesce(utterances.titled_as in ('member', 'sponsor', 'deputy'), utterances.speech_order = 1)
        or labels.item_id is not null as may_ask
    from utterances
    left join labels on utterances.utterance_id = labels.item_id
),

unnested as (
    select
        wanted.*,
        len(analyses.sentences) as sentence_count,
        generate_subscripts(analyses.sentences, 1) as sentence_number,
        unnest(analyses.sentences, max_depth := 2)
    from wanted
    inner join analyses on wanted.text_hash = analyses.text_hash
),

respelled as (
    select * replace (coalesce(modern_text, text) as modern_text)
    from unnested
),

-- `wording` is what cues are searched in: the speaker's own words in modern spelling, without quotations, the
-- full stop or a closing "、大臣".
own_words as (
    select
        *,
        regexp_replace(
            regexp_replace(replace(modern_text, '，', '、'), '「[^「」]*」', '「」', 'g'),
            {{ cue('sentence_tail') }},
            ''
        ) as wording
    from respelled
),

formed as (
    select
        *,
        {{ has_cue('wording', 'courtesy') }} as is_courtesy,
        case
            when is_courtesy or not may_ask then null
            when {{ has_cue('wording', 'demand') }} then 'demand'
            when {{ has_cue('wording', 'inquiry') }} then 'inquiry'
            when {{ has_cue('wording', 'plea') }} then 'plea'
            when {{ has_cue('wording', 'question') }} then 'question'
        end as form
    from own_words
)

select
    utterance_id,
    sentence_number,
    sentence_count - sentence_number as sentences_after_count,
    start_offset,
    text,
    modern_text,
    origins,
    wording,
    words,
    item_numbers,
    may_ask,
    is_courtesy,
    if(
        sentence_number <= {{ parameter('speech', 'introduction_sentence_count') }}
        and (contains(wording, surname) or (origins is not null and contains(text, surname))),
        {{ has_cue('wording', 'introduction') }},
        false
    ) as is_introduction,
    if(may_ask, {{ has_cue('wording', 'new_topic') }}, false) as opens_topic,
    case
        when form is null then null
        when {{ has_cue('wording', 'not_request') }} then null
        when form != 'inquiry' then form
        when is_plenary and not opens_topic and {{ has_cue('wording', 'sequel') }} then 'demand'
        when {{ has_cue('wording', 'announcement') }} then 'announcement'
        when is_committee and {{ has_cue('wording', 'bare_inquiry') }} then 'announcement'
        else 'demand'
    end as request_kind
from formed
