{{ config(materialized='by_meeting', meta={'sliced_by': 'utterance_id'}) }}

-- The speaker's role (questioner, responder, statement, chair or other), after the user's labels. One row per
-- utterance.
with utterances as (
    select * from {{ ref('stg_parliament__utterances') }}
),

floor_turns as (
    select * from {{ ref('int_parliament__floor') }}
),

labels as (
    select * from {{ source('parliament', 'labels') }}
),

neighboured as (
    select
        *,
        lag(if(is_respondent, null, speaker) ignore nulls) over in_order as last_holder,
        not is_respondent and coalesce(speaker != last_holder, true) as opens_stint,
        not is_respondent and coalesce(lead(is_respondent) over in_order, false) as gets_reply
    from floor_turns
    window in_order as (partition by segment order by speech_order)
),

-- A stint is one member's time on the floor, with the replies. Stint 0 is what comes before any member.
stinted as (
    select
        *,
        count(*) filter (opens_stint) over (partition by segment order by speech_order) as stint
    from neighboured
),

stints as (
    select
        segment,
        stint,
        case
            when bool_or(labelled_role = 'questioner') then 'questioner'
            when bool_or(has_request) and bool_or(gets_reply) then 'questioner'
            when count(worded_as) > 0 then arg_min(worded_as, speech_order) filter (worded_as is not null)
            -- No answer is in the data. Even so, most of what members say in committee is questioning.
            when bool_or(starts_unseen and not is_plenary) or bool_or(has_demand) then 'questioner'
            else 'statement'
        end as role
    from stinted
    where not is_respondent
    group by segment, stint
),

inferred as (
    select
        stinted.utterance_id,
        stinted.segment || '/' || stinted.stint as stint,
        stinted.responder_kind,
        case
            when not stinted.is_respondent then stints.role
            when stints.role = 'questioner' or stinted.opens_as_answer then 'responder'
            when stinted.stint = 0 and stinted.starts_unseen and coalesce(stinted.worded_as, '') != 'other'
                then 'responder'
            else 'other'
        end as role
    from stinted
    left join stints on stinted.segment = stints.segment and stinted.stint = stints.stint
),

corrected as (
    select
        utterances.utterance_id,
        if(utterances.modality = 'written', utterances.meeting_id, inferred.stint) as stint,
        utterances.speech_order,
        coalesce(
            role_labels.label,
            inferred.role,
            case
                when utterances.modality = 'oral' then 'chair'
                when utterances.speech_order = 1 then 'questioner'
                else 'responder'
            end
        ) as role,
        coalesce(kind_labels.label, inferred.responder_kind, 'minister') as speaks_as
    from utterances
    left join inferred on utterances.utterance_id = inferred.utterance_id
    left join labels as role_labels
        on utterances.utterance_id = role_labels.item_id and role_labels.task = 'role'
    left join labels as kind_labels
        on utterances.utterance_id = kind_labels.item_id and kind_labels.task = 'responder_kind'
)

select
    utterance_id,
    stint,
    speech_order,
    role,
    if(role = 'responder', speaks_as, null) as responder_kind
from corrected
