{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The sentences of each complete answer, classed as substance, refusal, echo or courtesy. One row per
-- question, responder and distinct sentence.
--
-- Only a sentence of substance can meet a request.
with answers as (
    select * from {{ ref('int_parliament__answers') }}
    where not is_excerpt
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

echoes as (
    select * from {{ ref('int_parliament__echoes') }}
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
        sentences.is_courtesy,
        figures.utterance_id is not null as has_figure,
        echoes.is_echo,
        coalesce(echoes.is_new_topic, false) as is_new_topic
    from answers
    inner join sentences on answers.answer_id = sentences.utterance_id
    left join echoes
        on sentences.utterance_id = echoes.answer_id and sentences.sentence_number = echoes.sentence_number
    left join figures
        on sentences.utterance_id = figures.utterance_id
            and sentences.sentence_number = figures.sentence_number
    qualify row_number() over (
            partition by answers.question_id, answers.responder_id, sentences.text, sentences.item_numbers
            order by answers.speech_order, sentences.sentence_number
        ) = 1
),

-- 「個別には差し控えますが、五億円を措置します」 refuses in one clause and answers in the next.
in_clauses as (
    select
        *,
        string_split(regexp_replace(modern_text, {{ cue('clause_end') }}, '\0' || chr(10), 'g'), chr(10))
            as clauses,
        regexp_matches(wording, {{ cue('refusal') }}) as has_refusal_cue,
        regexp_matches(wording, {{ cue('yes_or_no') }}) as is_yes_or_no
    from own_sentences
),

classified as (
    select
        * exclude (clauses, has_refusal_cue),
        if(
            has_refusal_cue,
            regexp_extract_all(
                regexp_replace(wording, {{ cue('hedge') }}, '、', 'g'), {{ cue('refusal') }}
            )[-1],
            null
        ) as refusal_words,
        refusal_words is not null as is_refusal,
        -- Clauses that refuse, deny or defer are replaced by spaces, so that the others keep their offsets.
        array_to_string(
            list_transform(clauses, lambda clause: if(
                regexp_matches(clause, {{ cue('refusal', 'denial', 'deferral') }}),
                repeat(' ', length(clause)),
                clause
            )),
            ''
        ) as affirmed,
        case
            when is_refusal and (
                    regexp_matches(clauses[-1], {{ cue('refusal') }})
                    or length(clauses[-1]) < {{ parameter('parliament', 'min_clause_length') }}
                ) then 'refusal'
            when regexp_matches(wording, {{ cue('restatement') }}) then 'echo'
            when is_yes_or_no then 'substance'
            when is_courtesy and not has_figure then 'courtesy'
            when is_echo then 'echo'
            else 'substance'
        end as kind
    from in_clauses
)

select
    classified.*,
    cast(row_number() over (
        partition by classified.question_id order by classified.speech_order, classified.sentence_number
    ) as integer) as position,
    regexp_matches(classified.wording, {{ cue('continuation') }}) as is_continuation,
    length(classified.wording) <= {{ parameter('parliament', 'bare_figure_length') }}
    and regexp_matches(classified.wording, {{ cue('bare_figure') }}) as is_bare_figure,
    vectors.vector
from classified
inner join vectors
    on classified.answer_id = vectors.utterance_id and classified.sentence_number = vectors.sentence_number
