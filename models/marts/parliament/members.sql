with seats as (
    select * from {{ ref('int_parliament__member_seats') }}
),

elections as (
    select * from {{ ref('elections') }}
),

-- n terms reach back at least to the nth last election of the house.
tenures as (
    select
        seats.*,
        coalesce(
            make_date(seats.first_elected_year, 1, 1),
            (
                select list(elections.held_on order by elections.held_on desc)[seats.terms]
                from elections
                where elections.house = seats.house and elections.held_on < seats.as_of
            )
        ) as first_elected_on,
        to_years({{ parameter('parliament', 'roster_reach_years', 'integer') }}) as reach
    from seats
),

listed as (
    select
        member_id,
        replace(arg_max(name, seat_number), ' ', '') as member_name,
        arg_max(reading, seat_number) as reading,
        list_sort(list_distinct(list(replace(name, ' ', '')) || list(replace(legal_name, ' ', ''))))
            as spellings,
        arg_max(house, seat_number) as house,
        arg_max(faction, seat_number) as faction,
        arg_max(district, seat_number) as district,
        min(as_of) as first_listed_on,
        max(as_of) as last_listed_on,
        any_value(reach) as member_reach,
        least(min(coalesce(first_elected_on, as_of - reach)), min(as_of)) as credited_from_on
    from tenures
    group by member_id
)

select
    member_id,
    member_name,
    reading,
    array_to_string(spellings, ', ') as spellings,
    house,
    faction,
    district,
    first_listed_on,
    last_listed_on,
    cast(credited_from_on as date) as credited_from_on,
    cast(last_listed_on + member_reach as date) as credited_until_on
from listed
