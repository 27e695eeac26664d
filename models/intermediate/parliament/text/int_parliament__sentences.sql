with utterances as (
    select * from {{ ref('stg_parliament__utterances') }}
),

analyses as (
    select * from {{ ref('int_parliament__analysis_cache') }}
),

unnested as (
    select
        utterances.utterance_id,
        utterances.speaker,
        utterances.modality = 'oral' and utterances.meeting_name != '本会議' as is_committee,
        len(analyses.sentences) as sentence_count,
        generate_subscripts(analyses.sentences, 1) as sentence_number,
        unnest(analyses.sentences, max_depth := 2)
    from utterances
    inner join analyses on utterances.text_hash = analyses.text_hash
),

-- Cues are looked for in the speaker's own words: no quotations, no full stop, no closing "、大臣".
own_words as (
    select
        *,
        regexp_replace(
            regexp_replace(text, '「[^「」]*」', '「」', 'g'), {{ cue('sentence_tail') }}, ''
        ) as wording
    from unnested
)

select
    utterance_id,
    sentence_number,
    sentence_count - sentence_number as sentences_after_count,
    text,
    wording,
    words,
    item_numbers,
    regexp_matches(wording, {{ cue('courtesy') }}) as is_courtesy,
    sentence_number <= 3
    and coalesce(contains(wording, left(speaker, 2)), false)
    and regexp_matches(wording, {{ cue('introduction') }}) as is_introduction,
    case
        when is_courtesy or regexp_matches(wording, {{ cue('not_request') }}) then null
        when regexp_matches(wording, {{ cue('demand') }}) then 'demand'
        when regexp_matches(
                wording, {{ cue('inquiry') }}
            )
            then case
                    when regexp_matches(wording, {{ cue('announcement') }}) then 'announcement'
                    when
                        is_committee and regexp_matches(wording, {{ cue('bare_inquiry') }})
                        then 'announcement'
                    else 'demand'
                end
        when regexp_matches(wording, {{ cue('plea') }}) then 'plea'
        when regexp_matches(wording, {{ cue('question') }}) then 'question'
    end as request_kind
from own_words
