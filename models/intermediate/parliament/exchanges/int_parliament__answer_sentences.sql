{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The sentences of each answer, classed as a heading, a courtesy, an echo or substance. One row per question,
-- responder and distinct sentence.
--
-- A heading names or quotes the question. An echo says nothing that the question or the responder had not.
with answers as (
    select * from {{ ref('int_parliament__answers') }}
),

sentences as (
    select * from {{ ref('int_parliament__sentences') }}
),

vectors as (
    {{ sentence_vectors('select answers.answer_id from answers') }}
),

figures as (
    select distinct
        utterance_id,
        sentence_number
    from {{ ref('int_parliament__spans') }}
    where kind in ('money', 'share', 'count', 'duration', 'date')
),

questions as (
    select * from {{ ref('stg_parliament__utterances') }}
),

echoes as (
    select * from {{ ref('int_parliament__echoes') }}
),

-- Found apart, or every sentence would carry its question's whole text through the sorting below.
quotations as materialized (
    select
        sentences.utterance_id,
        sentences.sentence_number
    from echoes
    inner join sentences
        on echoes.answer_id = sentences.utterance_id and echoes.sentence_number = sentences.sentence_number
    inner join answers on echoes.answer_id = answers.answer_id
    inner join questions on answers.question_id = questions.utterance_id
    where echoes.is_echo and contains(questions.text, sentences.text)
),

own_sentences as (
    select
        answers.*,
        sentences.sentence_number,
        sentences.start_offset,
        sentences.text,
        sentences.modern_text,
        sentences.origins,
        sentences.wording,
        sentences.words,
        sentences.item_numbers,
        case
            when regexp_matches(sentences.wording, {{ cue('restatement') }}) then 'heading'
            when regexp_matches(sentences.wording, {{ cue('yes_or_no') }}) then 'substance'
            when sentences.is_courtesy and figures.utterance_id is null then 'courtesy'
            when echoes.is_echo then if(quotations.utterance_id is null, 'echo', 'heading')
            else 'substance'
        end as kind,
        coalesce(echoes.is_new_topic, false) as is_new_topic,
        coalesce(echoes.is_other_subject, false) as is_other_subject
    from answers
    inner join sentences on answers.answer_id = sentences.utterance_id
    left join echoes
        on sentences.utterance_id = echoes.answer_id and sentences.sentence_number = echoes.sentence_number
    left join quotations
        on sentences.utterance_id = quotations.utterance_id
            and sentences.sentence_number = quotations.sentence_number
    left join figures
        on sentences.utterance_id = figures.utterance_id
            and sentences.sentence_number = figures.sentence_number
    qualify row_number() over (
            partition by answers.question_id, answers.responder_id, sentences.text, sentences.item_numbers
            order by answers.speech_order, sentences.sentence_number
        ) = 1
)

select
    own_sentences.*,
    cast(row_number() over (
        partition by own_sentences.question_id
        order by own_sentences.speech_order, own_sentences.sentence_number
    ) as integer) as position,
    vectors.vector
from own_sentences
inner join vectors
    on own_sentences.answer_id = vectors.utterance_id
        and own_sentences.sentence_number = vectors.sentence_number
