-- The caches are inner-joined, so a row that they lacked would vanish without an error.
with utterances as (
    select
        utterances.utterance_id,
        utterances.role,
        utterances.char_count,
        coalesce(sum(length(sentences.text)), 0) as analysed_char_count
    from {{ ref('utterances') }} as utterances
    left join {{ ref('int_parliament__sentences') }} as sentences
        on utterances.utterance_id = sentences.utterance_id
    group by utterances.utterance_id, utterances.role, utterances.char_count
)

select utterances.utterance_id
from utterances
left join {{ ref('int_parliament__embedded_utterances') }} as vectors
    on utterances.utterance_id = vectors.utterance_id
where
    utterances.analysed_char_count != utterances.char_count
    or (utterances.role != 'chair' and vectors.utterance_id is null)
