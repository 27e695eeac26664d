-- The size of each parliamentary faction (会派). One row per house, roster date and faction.
with seats as (
    select * from {{ ref('int_parliament__seats') }}
)

select
    house,
    as_of,
    faction,
    is_independent,
    cast(count(*) as integer) as member_count,
    if(is_independent, 1, member_count) as seats
from seats
group by house, as_of, faction, is_independent
