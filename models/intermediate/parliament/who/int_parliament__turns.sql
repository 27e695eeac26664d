{{ config(materialized='by_meeting', meta={'sliced_by': 'utterance_id'}) }}

-- What each speech's label and wording say about its speaker's role. One row per speech, except the chair's.
--
-- Each speech also gets its segment: a run of consecutive speeches on one item of the agenda.
with sentences as (
    select * from {{ ref('int_parliament__sentences') }}
),

respelled as (
    select
        utterance_id,
        string_agg(modern_text, '' order by sentence_number) as text
    from sentences
    where utterance_id in (
            select changed.utterance_id from sentences as changed
            where changed.origins is not null
        )
    group by utterance_id
),

-- Cues are looked for in the modern spelling.
speeches as (
    select
        utterances.* exclude (text),
        coalesce(respelled.text, utterances.text) as text
    from {{ ref('stg_parliament__utterances') }} as utterances
    left join respelled on utterances.utterance_id = respelled.utterance_id
    where utterances.modality = 'oral'
),

-- The kind of a speech shows in its first and last few sentences, so only those are searched.
frames as (
    select * from sentences
    where sentence_number <= {{ parameter('speech', 'opening_sentence_count') }}
        or sentences_after_count < {{ parameter('speech', 'ending_sentence_count') }}
),

asking as (
    select
        utterance_id,
        bool_or(request_kind != 'plea') as has_demand
    from {{ ref('int_parliament__asking_sentences') }}
    group by utterance_id
),

labels as (
    select * from {{ source('parliament', 'labels') }}
    where task = 'role'
),

worded as (
    select
        utterance_id,
        bool_or(is_introduction) as introduces_self,
        bool_or(if(
            sentence_number <= {{ parameter('speech', 'answer_opening_sentence_count') }},
            {{ has_cue('wording', 'answer_opening') }},
            false
        )) as opens_as_answer,
        case
            when bool_or({{ has_cue('wording', 'report') }}) then 'other'
            when bool_or({{ has_cue('wording', 'question_time') }}) then 'questioner'
            when bool_or({{ has_cue('wording', 'opinion') }}) then 'statement'
            when bool_or({{ has_cue('wording', 'ceremony') }}) then 'other'
        end as worded_as
    from frames
    group by utterance_id
),

cued as (
    select
        speeches.utterance_id,
        speeches.meeting_id,
        speeches.speech_order,
        coalesce(speeches.speaker, speeches.speaker_label, '') as speaker,
        speeches.title,
        speeches.titled_as,
        speeches.is_plenary,
        speeches.ends_with_rule,
        labels.label as labelled_role,
        asking.utterance_id is not null as has_request,
        coalesce(asking.has_demand, false) as has_demand,
        -- Until a chair is elected, the oldest member presides under an ordinary member's label.
        if(speeches.titled_as in ('member', 'official'), {{ has_cue('speeches.text', 'presiding') }}, false)
            as takes_chair,
        if(
            speeches.titled_as = 'deputy' and asking.has_demand is not true,
            regexp_matches(
                speeches.text, {{ cue('chairing', 'presiding', 'agenda_change', 'handover') }}
            ),
            false
        ) as deputises
    from speeches
    left join labels on speeches.utterance_id = labels.item_id
    left join asking on speeches.utterance_id = asking.utterance_id
),

counted as (
    select
        * replace (
            case
                when titled_as != 'deputy' then titled_as
                when deputises then 'chair'
                when
                    ends_with(title, '理事')
                    and not bool_or(has_demand) over (partition by meeting_id, speaker)
                    then 'official'
                else 'member'
            end as titled_as
        ),
        speech_order - dense_rank() over in_order as gap_count,
        count(*) filter (titled_as = 'chair') over in_order as chair_count
    from cued
    window in_order as (partition by meeting_id order by speech_order)
),

chaired as (
    select
        *,
        coalesce(
            labelled_role = 'chair',
            titled_as = 'chair'
            or bool_or(takes_chair) over (partition by meeting_id, speaker, chair_count order by speech_order)
        ) as is_chair
    from counted
),

rulings as (
    select
        speeches.utterance_id,
        {{ has_cue('speeches.text', 'agenda_change') }} as breaks_off,
        {{ has_cue('speeches.text', 'call_for_answer') }} as calls_for_answer,
        {{ has_cue('speeches.text', 'handover') }} as hands_over
    from speeches
    semi join chaired on speeches.utterance_id = chaired.utterance_id and chaired.is_chair
),

-- break_count is the number of agenda breaks before each turn. If it rises from one turn to the next, there
-- was a break between them.
preceded as (
    select
        chaired.*,
        count(*) filter (rulings.breaks_off or chaired.ends_with_rule) over earlier as break_count,
        coalesce(lag(rulings.calls_for_answer) over in_order, false) as is_called_to_answer,
        coalesce(lag(rulings.hands_over) over in_order, false) as is_handed_floor
    from chaired
    left join rulings on chaired.utterance_id = rulings.utterance_id
    window
        in_order as (partition by chaired.meeting_id, chaired.gap_count order by chaired.speech_order),
        earlier as (in_order rows between unbounded preceding and 1 preceding)
    qualify not chaired.is_chair
),

-- A break does not start a new segment if the next speech is the answer to what came before it.
parted as (
    select
        preceded.*,
        worded.worded_as,
        coalesce(worded.introduces_self, false) as introduces_self,
        coalesce(worded.opens_as_answer, false) as opens_as_answer,
        case
            when preceded.titled_as != 'member' and (preceded.is_called_to_answer or worded.opens_as_answer)
                then false
            else preceded.break_count > lag(preceded.break_count, 1, 0) over in_order
        end as opens_segment
    from preceded
    left join worded on preceded.utterance_id = worded.utterance_id
    window in_order as (partition by preceded.meeting_id, preceded.gap_count order by preceded.speech_order)
)

select
    utterance_id,
    meeting_id || '/' || gap_count || '/'
    || count(*) filter (opens_segment) over (partition by meeting_id, gap_count order by speech_order)
        as segment,
    speech_order,
    speaker,
    titled_as,
    labelled_role,
    -- After a gap in the record, nobody knows who held the floor.
    gap_count != 0 and ends_with(segment, '/0') as starts_unseen,
    is_plenary,
    titled_as = 'witness' and ends_with(title, '君') as is_guest,
    is_handed_floor or introduces_self as takes_floor,
    opens_as_answer,
    has_request,
    has_demand,
    worded_as
from parted
