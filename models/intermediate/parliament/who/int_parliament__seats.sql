-- The roster rows with their party, and each faction under one spelling. One row per member on a dated
-- roster.
--
-- A faction takes the spelling that most of its rows on that roster use.
with seats as (
    select
        seats.*,
        {{ in_hiragana("regexp_replace(parties.faction_key, '[\\pP−ー]', '', 'g')") }} as faction_key,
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
longer_names as (
    select distinct
        short.house,
        short.as_of,
        short.faction_key,
        long.faction_key as long_key
    from spellings as short
    inner join spellings as long
        on short.house = long.house and short.as_of = long.as_of and short.seeded_party = long.seeded_party
    where short.faction_key != long.faction_key
        and {{ is_diet_house('short.house') }}
        and not short.is_independent
        and long.faction_key like '%' || array_to_string(string_split(short.faction_key, ''), '%') || '%'
),

-- A name that is short for two factions stays apart from both.
full_names as (
    select
        longer_names.house,
        longer_names.as_of,
        longer_names.faction_key,
        min(longer_names.long_key) as full_key
    from longer_names
    anti join longer_names as longest
        on longer_names.house = longest.house
            and longer_names.as_of = longest.as_of
            and longer_names.long_key = longest.faction_key
    group by longer_names.house, longer_names.as_of, longer_names.faction_key
    having count(*) = 1
),

usual as (
    select
        spellings.house,
        spellings.as_of,
        spellings.faction,
        first(spellings.faction order by spellings.row_count desc, spellings.faction asc) over (
            partition by
                spellings.house, spellings.as_of, coalesce(full_names.full_key, spellings.faction_key)
        ) as usual_faction
    from spellings
    left join full_names
        on spellings.house = full_names.house
            and spellings.as_of = full_names.as_of
            and spellings.faction_key = full_names.faction_key
)

select
    seats.* exclude (faction_key, seeded_party) replace (usual.usual_faction as faction),  -- noqa: RF02
    coalesce(seats.seeded_party, split_part(seats.faction, '・', 1)) as id_party
from seats
inner join usual on seats.house = usual.house and seats.as_of = usual.as_of and seats.faction = usual.faction
