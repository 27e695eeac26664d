-- The full name and the party of each faction (会派). One row per house and faction, as members and
-- member_scores name it.
with parties as (
    select * from {{ ref('int_parliament__parties') }}
),

scored as (
    select * from {{ ref('member_scores') }}
),

named as (
    select
        house,
        faction
    from scored
    union distinct
    select
        house,
        faction
    from {{ ref('members') }}
),

-- Rosters abbreviate, and minutes do not. A member who changed parties lends the old faction no name.
spoken as (
    select
        scored.house,
        scored.faction,
        utterances.speaker_faction,
        max(utterances.session) as last_session,
        count(*) as utterance_count
    from {{ ref('utterances') }} as utterances
    inner join scored on utterances.member_id = scored.member_id and utterances.session = scored.session
    inner join parties as listed on scored.faction = listed.faction
    inner join parties as said on utterances.speaker_faction = said.faction and listed.party = said.party
    group by scored.house, scored.faction, utterances.speaker_faction
),

full_names as (
    select
        house,
        faction,
        arg_max(speaker_faction, (last_session, utterance_count, speaker_faction)) as full_name
    from spoken
    group by house, faction
)

select
    named.house,
    named.faction,
    full_names.full_name,
    if(
        {{ assembly_of('named.house') }} = '国会' or parties.is_independent, parties.party, named.faction
    ) as party
from named
inner join parties on named.faction = parties.faction
left join full_names on named.house = full_names.house and named.faction = full_names.faction
