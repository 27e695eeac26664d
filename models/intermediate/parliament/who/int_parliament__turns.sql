-- One row per speech that is not the chair's, with what its label and wording say, and its segment: a run of
-- consecutive speeches on one item of the agenda.
with speeches as (
    select * from {{ ref('stg_parliament__utterances') }}
    where modality = 'oral'
),

sentences as (
    select * from {{ ref('int_parliament__sentences') }}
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

labelled as (
    select
        speeches.*,
        labels.label as labelled_role,
        speeches.speech_order - dense_rank() over (
            partition by speeches.meeting_id order by speeches.speech_order
        ) as gap_count,
        -- 国務大臣（山田太郎君） has its title first, 山田（太）委員 has it last.
        regexp_replace(coalesce(speeches.speaker_label, ''), '（[^）]*）', '', 'g') as title,
        case
            when regexp_matches(title, {{ cue('official_title') }}) then 'official'
            when speeches.speaker_role is not null or regexp_matches(title, {{ cue('witness_title') }})
                then 'witness'
            when regexp_matches(title, {{ cue('minister_title') }}) then 'minister'
            when regexp_matches(title, {{ cue('chair_title') }}) then 'chair'
            when regexp_matches(title, {{ cue('sponsor_title') }}) then 'sponsor'
            when speeches.speaker_position is null then 'member'
            when regexp_matches(speeches.speaker_position, {{ cue('minister_title') }}) then 'minister'
            when ends_with(title, '君') then if(speeches.speaker_faction is null, 'witness', 'member')
            else 'official'
        end as titled_as
    from speeches
    left join labels on speeches.utterance_id = labels.item_id
),

-- The oldest member presides under a plain label until a chair is elected.
presiding as (
    select
        *,
        count(*) filter (titled_as = 'chair')
            over (partition by meeting_id order by speech_order)
            as chair_count,
        titled_as in ('member', 'official') and regexp_matches(text, {{ cue('presiding') }}) as takes_chair
    from labelled
),

chaired as (
    select
        *,
        coalesce(
            labelled_role = 'chair',
            titled_as = 'chair'
            or bool_or(takes_chair) over (partition by meeting_id, speaker, chair_count order by speech_order)
        ) as is_chair,
        is_chair and regexp_matches(text, {{ cue('agenda_change') }}) as changes_agenda,
        is_chair and regexp_matches(text, {{ cue('handover') }}) as hands_over
    from presiding
),

segmented as (
    select
        *,
        meeting_id || '/' || gap_count || '/' || count(*) filter (changes_agenda or ends_with_rule) over (
            partition by meeting_id, gap_count order by speech_order
            rows between unbounded preceding and 1 preceding
        ) as segment,
        -- After a gap in the record, nobody knows who held the floor.
        gap_count != 0 and ends_with(segment, '/0') as starts_unseen,
        coalesce(lag(hands_over) over (partition by meeting_id, gap_count order by speech_order), false)
            as is_handed_floor
    from chaired
),

worded as (
    select
        utterance_id,
        bool_or(is_introduction) as introduces_self,
        bool_or(sentence_number <= 2 and regexp_matches(wording, {{ cue('answer_opening') }}))
            as opens_as_answer,
        string_agg(wording, '。' order by sentence_number)
        filter (sentence_number <= 4 or sentences_after_count < 3) as frame
    from sentences
    group by utterance_id
)

select
    segmented.utterance_id,
    segmented.segment,
    segmented.speech_order,
    coalesce(segmented.speaker, segmented.speaker_label, '') as speaker,
    segmented.titled_as,
    segmented.labelled_role,
    segmented.starts_unseen,
    segmented.meeting_name = '本会議' as is_plenary,
    segmented.titled_as = 'witness' and ends_with(segmented.title, '君') as is_guest,
    segmented.is_handed_floor or coalesce(worded.introduces_self, false) as takes_floor,
    coalesce(worded.opens_as_answer, false) as opens_as_answer,
    asking.utterance_id is not null as has_request,
    coalesce(asking.has_demand, false) as has_demand,
    case
        when regexp_matches(worded.frame, {{ cue('report') }}) then 'other'
        when regexp_matches(worded.frame, {{ cue('question_time') }}) then 'questioner'
        when regexp_matches(worded.frame, {{ cue('opinion') }}) then 'statement'
        when regexp_matches(worded.frame, {{ cue('ceremony') }}) then 'other'
    end as worded_as
from segmented
left join worded on segmented.utterance_id = worded.utterance_id
left join asking on segmented.utterance_id = asking.utterance_id
where not segmented.is_chair
