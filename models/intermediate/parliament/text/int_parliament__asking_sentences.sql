{{ config(materialized='by_meeting', meta={'sliced_by': 'utterance_id'}) }}

-- The sentences that ask for something. One row per such sentence.
--
-- Speakers also announce topics and ask rhetorically. So a demand always counts, but the weaker kinds
-- (announcement, question, plea) count only in certain places, such as near the end of a turn.
with sentences as (
    select * from {{ ref('int_parliament__sentences') }}
),

utterances as (
    select * from {{ ref('stg_parliament__utterances') }}
),

labels as (
    select * from {{ source('parliament', 'labels') }}
    where task = 'role' and label = 'questioner'
),

placed as (
    select
        sentences.utterance_id,
        sentences.sentence_number,
        sentences.request_kind,
        sentences.words,
        utterances.modality = 'written' as is_written,
        utterances.is_plenary,
        utterances.is_plenary and not utterances.is_diet as may_only_urge,
        lead(sentences.opens_topic) over in_order as ends_topic,
        count(*) over later < {{ parameter('parliament', 'closing_sentence_count') }} as is_closing,
        count(sentences.request_kind) over later = 0 as is_last
    from sentences
    inner join utterances on sentences.utterance_id = utterances.utterance_id
    where sentences.may_ask and not sentences.is_courtesy
    window
        in_order as (partition by sentences.utterance_id order by sentences.sentence_number),
        later as (in_order rows between 1 following and unbounded following)
),

firm as (
    select *
    from placed
    qualify case request_kind
            when 'demand' then true
            when 'announcement' then is_plenary and ends_topic
            when 'question' then is_written or is_plenary or is_closing
            when 'plea' then is_written or (
                    is_closing and is_last and not is_plenary
                    and not bool_or(is_closing and request_kind in ('demand', 'question'))
                        over (partition by utterance_id)
                )
        end
),

-- An announcement such as 「予算について伺います」 is itself the request if nothing more definite follows it.
announced as (
    select placed.*
    from placed
    anti join firm
        on placed.utterance_id = firm.utterance_id and placed.sentence_number <= firm.sentence_number
    where placed.request_kind = 'announcement'
    qualify placed.sentence_number = max(placed.sentence_number) over (partition by placed.utterance_id)
),

worded as (
    select * from firm
    union all
    select * from announced
),

-- If an utterance still has no request, take its last question, or a local councillor's last plea, or the
-- last sentence of a turn labelled as a question. These count as pleas: they make a request only if someone
-- replies.
asking as (
    select * from worded
    union all
    select placed.* replace ('plea' as request_kind)
    from placed
    anti join worded on placed.utterance_id = worded.utterance_id
    where
        placed.request_kind = 'question'
        or (placed.request_kind = 'plea' and placed.may_only_urge)
        or placed.utterance_id in (select labels.item_id from labels)
    qualify row_number() over (
            partition by placed.utterance_id
            order by coalesce(placed.request_kind = 'question', false) desc, placed.sentence_number desc
        ) = 1
)

select
    utterance_id,
    sentence_number,
    request_kind,
    len({{ topic_words('words') }}) > 0 as has_topic
from asking
