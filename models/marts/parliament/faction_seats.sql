with seats as (
    select * from {{ ref('stg_parliament__seats') }}
)

select
    house,
    as_of,
    faction,
    party = '無所属' as is_independent,
    cast(count(*) as integer) as member_count,
    if(is_independent, 1, member_count) as seats
from seats
group by house, as_of, faction, party
