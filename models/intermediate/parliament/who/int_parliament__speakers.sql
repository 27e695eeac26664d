-- One row per utterance whose speaker could be a member: who it is, or why that is not known.
with utterances as (
    select * from {{ ref('stg_parliament__utterances') }}
),

turns as (
    select * from {{ ref('int_parliament__turns') }}
),

members as (
    select * from {{ ref('members') }}
),

seats as (
    select * from {{ ref('int_parliament__member_seats') }}
),

labels as (
    select * from {{ source('parliament', 'labels') }}
    where task = 'member'
),

-- An official or a witness who shares a member's name is not that member, whatever faction is attached.
spoken as (
    select
        utterances.utterance_id,
        utterances.spoken_on,
        utterances.house,
        utterances.modality,
        replace(utterances.speaker_reading, ' ', '') as reading,
        {{ name_key('utterances.speaker') }} as name_key,
        {{ party('utterances.speaker_faction') }} as party
    from utterances
    left join turns on utterances.utterance_id = turns.utterance_id
    where
        coalesce(turns.titled_as, '') not in ('official', 'witness')
        and not (utterances.modality = 'written' and utterances.speech_order = 2)
),

names_spoken as (
    select distinct
        name_key,
        reading
    from spoken
),

spellings as (
    select distinct
        member_id,
        unnest(spellings) as name_key
    from seats
    union
    -- The roster has the kana name 福島みずほ and the minutes have 福島瑞穂: same surname, same reading.
    select
        seats.member_id,
        names_spoken.name_key
    from seats
    inner join names_spoken on replace(seats.reading, ' ', '') = names_spoken.reading
    where
        (
            seats.given_name_key = split_part(seats.reading, ' ', 2)
            and starts_with(names_spoken.name_key, seats.surname_key)
        )
        or (
            seats.surname_key = split_part(seats.reading, ' ', 1)
            and ends_with(names_spoken.name_key, seats.given_name_key)
        )
),

histories as (
    select
        member_id,
        list(distinct party) as parties,
        list(distinct house) as houses,
        list(distinct name_key) as name_keys
    from seats
    group by member_id
),

candidates as (
    select
        spoken.utterance_id,
        spellings.member_id,
        spoken.spoken_on between members.credited_from_on and members.credited_until_on as is_in_time,
        coalesce(list_contains(histories.parties, spoken.party), false) as is_of_party,
        list_contains(histories.houses, spoken.house) as is_of_house,
        is_in_time and (is_of_party or is_of_house or (spoken.party is null and spoken.modality = 'oral'))
            as is_possible,
        -- Ministers and sponsors speak in the other house, so only a written question's house is evidence.
        [
            is_of_party,
            is_of_house and spoken.modality = 'written',
            list_contains(histories.name_keys, spoken.name_key)
        ]
            as evidence
    from spoken
    inner join spellings on spoken.name_key = spellings.name_key
    inner join members on spellings.member_id = members.member_id
    inner join histories on spellings.member_id = histories.member_id
),

best as (
    select
        utterance_id,
        list(member_id) filter (is_possible) as member_ids,
        bool_or(is_in_time) as is_in_time
    from (
        select *
        from candidates
        qualify rank() over (partition by utterance_id order by is_possible desc, evidence desc) = 1
    ) as leading_candidates
    group by utterance_id
),

inferred as (
    select
        spoken.utterance_id,
        if(len(best.member_ids) = 1, best.member_ids[1], null) as member_id,
        case
            when best.utterance_id is null then 'on_no_roster'
            when len(best.member_ids) > 1 then 'ambiguous'
            when best.member_ids is null then if(best.is_in_time, 'other_house_and_party', 'outside_tenure')
        end as unmatched_reason
    from spoken
    left join best on spoken.utterance_id = best.utterance_id
)

select inferred.*
from inferred
anti join labels on inferred.utterance_id = labels.item_id
union all
select
    utterances.utterance_id,
    members.member_id,
    if(members.member_id is null and lower(labels.label) != 'none', 'label_names_no_member', null)
        as unmatched_reason
from labels
inner join utterances on labels.item_id = utterances.utterance_id
left join members on labels.label = members.member_id
