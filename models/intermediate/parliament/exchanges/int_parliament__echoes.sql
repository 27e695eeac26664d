{{ config(materialized='by_meeting', meta={'sliced_by': 'answer_id'}) }}

-- Whether an answer sentence only repeats the question or the responder's own words (an echo), or is on
-- another subject. One row per answer sentence with a content word, figure or commitment.
with answers as (
    select * from {{ ref('int_parliament__answers') }}
),

sentences as (
    select * from {{ ref('int_parliament__sentences') }}
),

spans as (
    select * from {{ ref('int_parliament__spans') }}
    where kind in ('money', 'share', 'count', 'duration', 'date')
),

turns as (
    select
        question_id,
        answer_id as utterance_id,
        responder_number,
        speech_order
    from answers
    union by name
    select
        question_id,
        question_id as utterance_id
    from answers
),

said as (
    select
        turns.*,
        sentences.sentence_number,
        sentences.item_numbers,
        sentences.wording,
        sentences.words
    from turns
    inner join sentences on turns.utterance_id = sentences.utterance_id
),

words as (
    select
        * exclude (wording, words),
        unnest(list_distinct(words)) as item
    from said
),

vocabulary as (
    select distinct item from words
),

fillers as (
    select item
    from vocabulary
    where regexp_full_match(item, {{ cue('filler_word', 'again') }})
),

generic_words as (
    select item
    from vocabulary
    where regexp_full_match(item, {{ cue('generic_word') }})
),

empty_words as (
    select item
    from vocabulary
    where regexp_full_match(item, {{ cue('empty_word') }})
),

-- Figures and commitments are compared as well as words. 「予算は五億円です」 and 「予算は増やしません」 use only the question's
-- words, and yet they answer it.
items as (
    select
        words.*,
        true as is_word
    from words
    anti join fillers on words.item = fillers.item
    union all
    select
        said.question_id,
        said.utterance_id,
        said.responder_number,
        said.speech_order,
        said.sentence_number,
        said.item_numbers,
        spans.fact_key as item,
        false as is_word
    from said
    inner join spans
        on said.utterance_id = spans.utterance_id and said.sentence_number = spans.sentence_number
    union all
    select
        * exclude (wording, words),
        -- されていません and されていない are one denial.
        unnest(regexp_extract_all(
            replace(wording, 'いません', 'いない'), {{ cue('commitment_lead') }} || {{ cue('commitment') }}
        )) as item,
        false as is_word
    from said
),

asked as (
    select distinct
        question_id,
        item
    from items
    where responder_number is null
),

-- An item is known if the question or an earlier sentence of the responder has it. A written answer may give
-- the same reply under two item numbers, so those are kept apart.
answered as (
    select
        items.*,
        -- A word of one character, such as 円 or 国, ties a sentence to no topic.
        items.is_word and length(items.item) > 1 as is_topic,
        items.is_word and generic_words.item is null as is_subject,
        empty_words.item is not null as is_empty,
        asked.item is not null as is_asked,
        is_asked or rank() over (
            partition by items.question_id, items.responder_number, items.item_numbers, items.item
            order by items.speech_order, items.sentence_number
        ) > 1 as is_known
    from items
    left join asked on items.question_id = asked.question_id and items.item = asked.item
    left join generic_words on items.item = generic_words.item
    left join empty_words on items.item = empty_words.item
    where items.responder_number is not null
),

stems as materialized (
    select
        question_id,
        regexp_replace(wording, {{ cue('verb_ending') }}, '') as stem
    from said
    where responder_number is null and len(words) > {{ parameter('parliament', 'bare_reply_word_count') }}
),

quotations as (
    select distinct
        said.utterance_id,
        said.sentence_number
    from said
    inner join stems on said.question_id = stems.question_id and contains(said.wording, stems.stem)
    where said.responder_number is not null
),

counted as (
    select
        utterance_id,
        sentence_number,
        bool_and(is_word or is_known) as has_only_known_figures,
        avg(cast(is_known as integer)) filter (is_word) as known_share,
        count(*) filter (is_word and is_asked) as asked_count,
        count(*) filter (is_word and not is_known and not is_empty) as new_count,
        not bool_or(is_topic and is_known)
        and count(*) filter (is_topic) > {{ parameter('parliament', 'bare_reply_word_count') }}
            as is_new_topic,
        -- 「防衛費の予算は八兆円です」 shares only 予算 with a question on a lighthouse's budget.
        bool_or(is_subject and is_topic) and not bool_or(is_subject and is_asked) as is_other_subject
    from answered
    group by utterance_id, sentence_number
)

select
    counted.utterance_id as answer_id,
    counted.sentence_number,
    -- In a short sentence, one new word is already more than echo_share allows. So two further kinds of echo
    -- are caught: the question's words with a filler such as 「という問題です」, and a sentence of the question with a
    -- short remark added.
    counted.has_only_known_figures and (
        counted.known_share >= {{ parameter('parliament', 'echo_share') }}
        or (
            counted.new_count = 0
            and counted.asked_count > {{ parameter('parliament', 'bare_reply_word_count') }}
        )
        or (quotations.utterance_id is not null and counted.new_count < counted.asked_count)
    ) as is_echo,
    counted.is_new_topic,
    counted.is_other_subject
from counted
left join quotations
    on counted.utterance_id = quotations.utterance_id and counted.sentence_number = quotations.sentence_number
