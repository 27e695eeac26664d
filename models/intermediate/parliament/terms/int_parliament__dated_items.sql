-- The items behind members' scores, each with its day, its term of office (任期), its committee and the
-- member's faction and side on that day. One row per member, session, score, summand and item.
--
-- A question belongs to the term of its own day, so a session that spans an election is divided. P4 and P5
-- belong to that of the member's last active day in the session. The term is null if it is unknown.
with items as (
    select * from {{ ref('int_parliament__score_items') }}
),

meetings as (
    select
        meeting_id,
        min(spoken_on) as held_on,
        min(case venue when 'written' then '質問主意書' when 'plenary' then '本会議' else meeting_name end) as name
    from {{ ref('utterances') }}
    where role = 'questioner'
    group by meeting_id
),

-- Some assemblies put the date and the sitting into the name: 令和６年第１回定例会　総務委員会（３月４日）.
committees as (
    select
        meeting_id,
        held_on,
        regexp_replace(name, {{ cue('sitting_number') }}, '', 'g') as committee
    from meetings
),

dated as (
    select
        items.*,
        items.score in ('p1', 'p2', 'p3') as is_asked,
        if(is_asked, committees.held_on, members.last_active_on) as day,
        if(is_asked, committees.committee, null) as committee
    from items
    inner join {{ ref('int_parliament__member_sessions') }} as members
        on items.member_id = members.member_id and items.session = members.session
    left join committees on items.unit = committees.meeting_id
),

days as (
    select
        house,
        day,
        {{ known_term_start('dated.house', 'dated.day') }} as term_start_on
    from dated
    group by house, day
)

select
    days.term_start_on,
    dated.*,
    seated.faction,
    seated.seats,
    sides.is_government
from dated
left join days on dated.house = days.house and dated.day = days.day
left join {{ ref('int_parliament__member_days') }} as seated
    on dated.member_id = seated.member_id and dated.session = seated.session and dated.day = seated.day
left join {{ ref('int_parliament__sides') }} as sides
    on seated.assembly = sides.assembly and seated.faction = sides.faction and seated.day = sides.day
