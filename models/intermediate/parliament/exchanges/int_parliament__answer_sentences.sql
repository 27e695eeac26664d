-- The distinct sentences of each whole answer. Only substantive ones can meet a request.
with answers as (
    select * from {{ ref('int_parliament__answers') }}
    where not is_excerpt
),

sentences as (
    select * from {{ ref('int_parliament__sentences') }}
),

vectors as (
    select * from {{ ref('int_parliament__vectors') }}
),

question_words as (
    select
        sentences.utterance_id as question_id,
        list_distinct(flatten(list(sentences.words))) as words
    from sentences
    semi join answers on sentences.utterance_id = answers.question_id
    group by sentences.utterance_id
),

own_sentences as (
    select
        answers.*,
        sentences.sentence_number,
        sentences.text,
        sentences.wording,
        sentences.words,
        sentences.item_numbers,
        sentences.is_courtesy,
        {{ topic_words('sentences.words') }} as topic_words,
        len(list_intersect(topic_words, question_words.words)) / nullif(len(topic_words), 0) as echoed_share
    from answers
    inner join sentences on answers.answer_id = sentences.utterance_id
    inner join question_words on answers.question_id = question_words.question_id
    qualify row_number() over (
            partition by answers.question_id, answers.responder_id, sentences.text, sentences.item_numbers
            order by answers.speech_order, sentences.sentence_number
        ) = 1
),

classified as (
    select
        *,
        regexp_matches(wording, {{ cue('yes_or_no') }}) as is_yes_or_no,
        case
            when regexp_matches(wording, {{ cue('refusal') }}) then 'refusal'
            when is_courtesy then 'courtesy'
            when regexp_matches(wording, {{ cue('restatement') }}) then 'echo'
            -- 「予算は五億円です」 has only the question's words, and answers it.
            when
                is_yes_or_no
                or regexp_matches(wording, {{ cue('figure') }})
                and not regexp_matches(wording, {{ cue('question') }})
                then 'substance'
            when echoed_share >= {{ parameter('parliament', 'echo_share') }}
                and not regexp_matches(wording, {{ cue('commitment') }}) then 'echo'
            else 'substance'
        end as kind
    from own_sentences
)

select
    classified.*,
    cast(row_number() over (
        partition by classified.question_id order by classified.speech_order, classified.sentence_number
    ) as integer) as position,
    regexp_matches(classified.wording, {{ cue('continuation') }}) as is_continuation,
    vectors.sentence_vectors[classified.sentence_number] as vector
from classified
inner join vectors on classified.answer_id = vectors.utterance_id
