{{ config(meta={'sliced_by': 'utterance_id'}) }}

-- The commitments that the same government had made before, each with the earlier sentence. One row per such
-- commitment.
--
-- A sentence with few words, such as 「確認して御報告します」, resembles every other of its kind whatever it is about.
-- And the same words with a new amount or deadline are another undertaking.
with near as (
    select * from {{ ref('int_parliament__earlier_undertakings') }}
    where similarity >= {{ parameter('parliament', 'same_commitment_similarity') }}
),

undertakings as (
    select * from {{ ref('int_parliament__undertakings') }}
),

sentences as (
    select * from {{ ref('int_parliament__sentences') }}
    where utterance_id in (select near.earlier_id from near)
),

utterances as (
    select * from {{ ref('utterances') }}
)

select
    near.utterance_id,
    near.sentence_number,
    near.earlier_id,
    utterances.spoken_on as earlier_spoken_on,
    sentences.text as earlier_sentence,
    utterances.url as earlier_url
from near
inner join
    undertakings as later
    on near.utterance_id = later.answer_id and near.sentence_number = later.sentence_number
inner join sentences
    on near.earlier_id = sentences.utterance_id and near.earlier_sentence_number = sentences.sentence_number
inner join utterances on near.earlier_id = utterances.utterance_id
inner join utterances as answers on near.utterance_id = answers.utterance_id
left join undertakings as earlier
    on near.earlier_id = earlier.answer_id and near.earlier_sentence_number = earlier.sentence_number
where
    later.topic_word_count >= {{ parameter('parliament', 'topic_word_count') }}
    and (
        later.amount is null
        or coalesce(later.amount_key = earlier.amount_key, contains(sentences.text, later.amount))
    )
    and (later.deadline is null or coalesce(
        later.due_on = earlier.due_on,
        contains(sentences.text, later.deadline) and answers.session = utterances.session
    ))
