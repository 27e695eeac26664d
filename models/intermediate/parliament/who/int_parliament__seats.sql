-- The roster rows with their party, and each faction under one spelling. One row per member on a dated
-- roster.
--
-- A faction takes the spelling that most of its rows on that roster use.
with seats as (
    select
        seats.*,
        parties.faction_key,
        parties.party,
        parties.seeded_party,
        parties.is_independent
    from {{ ref('stg_parliament__seats') }} as seats
    inner join {{ ref('int_parliament__parties') }} as parties on seats.faction = parties.faction
),

spellings as (
    select
        house,
        as_of,
        faction,
        faction_key,
        seeded_party,
        is_independent,
        count(*) as row_count
    from seats
    group by all
),

-- In the Diet, 自民 is taken as short for 自由民主党: they have one party, and the same characters in the same
-- order. This does not hold in other assemblies, where a party often has several factions.
lengthened as (
    select
        short.house,
        short.as_of,
        short.faction,
        short.row_count,
        if(count(distinct long.faction_key) = 1, min(long.faction_key), short.faction_key) as full_key
    from spellings as short
    left join spellings as long
        on short.house = long.house
            and short.as_of = long.as_of
            and short.seeded_party = long.seeded_party
            and short.faction_key != long.faction_key
            and {{ is_diet_house('short.house') }}
            and not short.is_independent
            and long.faction_key like array_to_string(string_split(short.faction_key, ''), '%') || '%'
    group by short.house, short.as_of, short.faction, short.faction_key, short.row_count
),

usual as (
    select
        house,
        as_of,
        faction,
        first(faction order by row_count desc, faction asc) over (partition by house, as_of, full_key)
            as usual_faction
    from lengthened
)

select
    seats.* exclude (faction_key, seeded_party) replace (usual.usual_faction as faction),
    coalesce(seats.seeded_party, split_part(seats.faction, '・', 1)) as id_party
from seats
inner join usual on seats.house = usual.house and seats.as_of = usual.as_of and seats.faction = usual.faction
