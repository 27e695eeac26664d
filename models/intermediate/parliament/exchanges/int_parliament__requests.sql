{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The text of each request, what kind of figure it asks for, and how many words name its subject. One row per
-- answered question and request.
with request_sentences as (
    select * from {{ ref('int_parliament__request_sentences') }}
),

requests as (
    select
        question_id,
        request_number,
        string_agg(text, '' order by sentence_number) as text,
        string_agg(wording, '。' order by sentence_number) filter (is_asking) as asking_wording,
        string_agg(wording, '。' order by sentence_number) filter (is_needed) as needed_wording,
        -- 「なぜ答えないのですか」 asks again for what the sentences before it asked.
        len({{ topic_words('flatten(list(words) filter (is_asking))') }})
        <= {{ parameter('parliament', 'bare_reply_word_count') }} as is_bare,
        flatten(list(words)) as words
    from request_sentences
    group by question_id, request_number
)

select
    * exclude (words, asking_wording, needed_wording, is_bare),
    [
        if(regexp_matches(asking_wording, {{ cue('asks_money') }}), 'money', ''),
        if(regexp_matches(if(is_bare, needed_wording, asking_wording), {{ cue('asks_share') }}), 'share', ''),
        if(regexp_matches(asking_wording, {{ cue('asks_law') }}), 'law', '')
    ] as wanted_kinds,
    case
        when list_contains(wanted_kinds, 'share') then 'share'
        when regexp_matches(asking_wording, {{ cue('asks_how_many') }}) then 'amount'
        when regexp_matches(asking_wording, {{ cue('asks_date') }}) then 'deadline'
    end as needed_kind,
    not regexp_matches(asking_wording, {{ cue('question_word') }}) as is_yes_or_no,
    len(list_filter(
        {{ topic_words('words') }},
        lambda word: not regexp_full_match(word, {{ cue('generic_word', 'again', 'empty_word') }})
    )) as subject_word_count,
    request_number = max(request_number) over (partition by question_id) as is_last
from requests
