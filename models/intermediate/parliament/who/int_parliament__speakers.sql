{{ config(meta={'sliced_by': 'mention_id'}) }}

-- One row per speaker or submitter who could be a member: who it is, or why that is not known.
with mentions as (
    select * from {{ ref('int_parliament__mentions') }}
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

spoken as (
    select
        mentions.mention_id,
        mentions.mentioned_on,
        mentions.house,
        mentions.is_own_house,
        mentions.is_asking and mentions.house in ('衆議院', '参議院') as asks_in_a_house,
        {{ term_start("if(mentions.house = '衆議院', '参議院', '衆議院')", 'mentions.mentioned_on') }}
            as other_house_term,
        replace(mentions.reading, ' ', '') as reading,
        {{ name_key('mentions.name') }} as name_key,
        {{ party('mentions.faction') }} as party
    from mentions
    where mentions.is_candidate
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
        list(distinct name_key) as name_keys,
        list(distinct term_started_on) as terms
    from seats
    group by member_id
),

candidates as (
    select
        spoken.mention_id,
        spellings.member_id,
        -- Only a bill can be undated, and then nothing speaks against the member.
        coalesce(spoken.mentioned_on between members.credited_from_on and members.credited_until_on, true)
            as is_in_time,
        coalesce(list_contains(histories.parties, spoken.party), false) as is_of_party,
        coalesce(list_contains(histories.houses, spoken.house), false) as is_of_house,
        -- Nobody asks questions in one house while seated in the other: it is a namesake on no roster.
        spoken.asks_in_a_house and not is_of_house
        and list_contains(histories.terms, spoken.other_house_term)
        and count(*) over (partition by spoken.mention_id) = 1 as is_elsewhere,
        is_in_time and not is_elsewhere
        and (is_of_party or is_of_house or (spoken.party is null and not spoken.is_own_house)) as is_possible,
        [
            is_of_party,
            is_of_house and spoken.is_own_house,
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
        mention_id,
        list(member_id) filter (is_possible) as member_ids,
        bool_or(is_in_time) as is_in_time
    from (
        select *
        from candidates
        qualify rank() over (partition by mention_id order by is_possible desc, evidence desc) = 1
    ) as leading_candidates
    group by mention_id
),

inferred as (
    select
        spoken.mention_id,
        if(len(best.member_ids) = 1, best.member_ids[1], null) as member_id,
        case
            when best.mention_id is null then 'on_no_roster'
            when len(best.member_ids) > 1 then 'ambiguous'
            when best.member_ids is null then if(best.is_in_time, 'other_house', 'outside_tenure')
        end as unmatched_reason
    from spoken
    left join best on spoken.mention_id = best.mention_id
)

select inferred.*
from inferred
anti join labels on inferred.mention_id = labels.item_id
union all
select
    mentions.mention_id,
    members.member_id,
    if(members.member_id is null and lower(labels.label) != 'none', 'label_names_no_member', null)
        as unmatched_reason
from labels
inner join mentions on labels.item_id = mentions.mention_id
left join members on labels.label = members.member_id
