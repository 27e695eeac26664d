-- Tells which roster rows are one person.
with seats as (
    select * from {{ ref('stg_parliament__seats') }}
),

names as (
    select
        name_key,
        list_distinct(flatten(list(spellings))) as spellings,
        list(distinct house || as_of) as rosters,
        list(distinct party) as parties,
        min(seat_number) as first_seat
    from seats
    group by name_key
),

spellings as (
    select
        * exclude (spellings),
        unnest(spellings) as spelling
    from names
),

-- Two names are one if one is a spelling of the other, in one party, and no roster lists both.
respellings as (
    select
        names.name_key,
        spellings.name_key as other_key,
        if(names.first_seat < spellings.first_seat, names.name_key, spellings.name_key) as first_key
    from names
    inner join spellings on names.name_key = spellings.spelling and names.name_key != spellings.name_key
    where list_has_any(names.parties, spellings.parties)
        and not list_has_any(names.rosters, spellings.rosters)
    qualify count(*) over (partition by names.name_key) = 1
),

first_keys as (
    select
        either_key as name_key,
        min(first_key) as first_key
    from respellings, unnest([name_key, other_key]) as keys (either_key)
    group by either_key
),

named as (
    select
        seats.*,
        coalesce(first_keys.first_key, seats.name_key) as person_key
    from seats
    left join first_keys on seats.name_key = first_keys.name_key
),

terms as (
    select
        person_key,
        house,
        term_started_on,
        min(as_of) as first_listed_on,
        max(as_of) as last_listed_on,
        list(distinct party) as parties
    from named
    group by all
),

-- Two seats at once are two people. A by-election can make one person's terms in the two houses overlap,
-- so the parties must differ too, or the listings themselves overlap.
in_both_houses as (
    select distinct one.person_key
    from terms as one
    inner join terms as other on one.person_key = other.person_key and one.house < other.house
    where
        (one.first_listed_on <= other.last_listed_on and other.first_listed_on <= one.last_listed_on)
        or (
            one.term_started_on < other.last_listed_on
            and other.term_started_on < one.last_listed_on
            and not list_has_any(one.parties, other.parties)
        )
),

twice_in_one_house as (
    select
        person_key,
        house,
        bool_and(party_count = seat_count) as is_party_enough
    from (
        select
            person_key,
            house,
            count(*) as seat_count,
            count(distinct party) as party_count
        from named
        group by person_key, house, as_of
        having count(*) > 1
    ) as listed_twice
    group by person_key, house
),

told_apart as (
    select
        named.*,
        if(named.person_key in (select in_both_houses.person_key from in_both_houses), named.house, '')
            as side,
        case twice_in_one_house.is_party_enough
            when true then '-' || named.party
            when false then '-' || coalesce(named.district, named.faction)
            else ''
        end as distinction
    from named
    left join twice_in_one_house
        on named.person_key = twice_in_one_house.person_key and named.house = twice_in_one_house.house
),

first_listed as (
    select
        *,
        min(seat_number) over person as first_seat,
        left(arg_min(house, seat_number) over person, 1) || '-' || person_key as plain_id
    from told_apart
    window person as (partition by person_key, side, distinction)
)

-- The id comes from the first listing and the first of a name keeps the plain one, so later rosters never
-- change it.
select
    * exclude (person_key, side, distinction, first_seat, plain_id),
    plain_id || if(first_seat = min(first_seat) over (partition by plain_id), '', distinction) as member_id
from first_listed
