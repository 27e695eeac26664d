{{ config(materialized='by_meeting', meta={'sliced_by': 'utterance_id'}) }}

-- Whether each speaker holds the floor or is answering someone who does. One row per speech, except the
-- chair's.
--
-- A member who answers for their bill has the same label in the minutes as the member who asks. A slot runs
-- from one handing over of the floor to the next. Anyone in it other than the floor's holder is taken to be
-- answering, unless they get answers themselves.
with turns as (
    select * from {{ ref('int_parliament__turns') }}
),

-- A member visiting from outside the committee has the same label as a bill's sponsor, but may have come to
-- ask.
visited as (
    select
        *,
        titled_as = 'sponsor' and takes_floor and has_demand and not opens_as_answer
        and lead(speaker) over in_order != speaker
        and lead(titled_as in ('minister', 'official', 'witness') or opens_as_answer) over in_order
            as asks_as_visitor
    from turns
    window in_order as (partition by segment order by speech_order)
),

neighboured as (
    select
        *,
        titled_as = 'member'
        or count(*) filter (asks_as_visitor) over (partition by segment, speaker) > 0 as is_member,
        has_request and coalesce(
            lead(speaker) over in_order != speaker
            and lead(titled_as != 'member' or opens_as_answer) over in_order,
            false
        ) as is_answered,
        count(*) filter ((titled_as = 'member' or asks_as_visitor) and takes_floor and not opens_as_answer)
            over in_order as slot
    from visited
    window in_order as (partition by segment order by speech_order)
),

held as (
    select
        *,
        arg_min(speaker, speech_order) filter (is_member and not opens_as_answer) over in_slot as holder,
        coalesce(lag(has_demand and is_member) over (in_slot order by speech_order), false) as follows_request
    from neighboured
    window in_slot as (partition by segment, slot)
),

weighed as (
    select
        *,
        count(*) filter (opens_as_answer) over by_speaker as answer_count,
        count(*) filter (is_answered) over by_speaker as answered_count,
        bool_or(follows_request) over by_speaker as ever_follows_request,
        max(speech_order) filter (speaker = holder) over (partition by segment, slot)
        > min(speech_order) over by_speaker as holder_returns,
        arg_min(coalesce(worded_as, ''), speech_order) over by_speaker = 'statement' as opens_with_opinion,
        bool_or(is_guest) over (partition by segment) as has_guests
    from held
    window by_speaker as (partition by segment, slot, speaker)
),

decided as (
    select
        *,
        case
            when labelled_role is not null
                then labelled_role = 'responder'
                    or (labelled_role != 'questioner' and not is_member)
            when not is_member then true
            when speaker = holder then false
            when answer_count > 0 then answer_count >= answered_count
            else answered_count = 0 and not opens_with_opinion and (holder_returns or ever_follows_request)
        end as is_respondent
    from weighed
)

select
    utterance_id,
    segment,
    speech_order,
    speaker,
    labelled_role,
    worded_as,
    starts_unseen,
    is_plenary,
    has_request,
    has_demand,
    opens_as_answer,
    is_respondent,
    case
        when titled_as not in ('member', 'chair') then titled_as
        -- At a regional hearing (地方公聴会), the invited speakers have ordinary members' labels too.
        when has_guests then 'witness'
        else 'sponsor'
    end as responder_kind
from decided
