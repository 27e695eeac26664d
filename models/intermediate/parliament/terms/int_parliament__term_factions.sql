-- The one name by which a Diet party's faction goes in a term of office. One row per term, house and name
-- that a roster or a speech gives to such a faction.
--
-- A party's faction has one name on a roster and another in the minutes. The latest roster's stands for them
-- all, unless a roster shows two factions of that party.
with party_factions as (
    select
        term_started_on,
        house,
        party,
        arg_max(faction, seat_number) as faction
    from {{ ref('int_parliament__seats') }}
    where {{ is_diet_house('house') }}
    group by term_started_on, house, party
    having count(distinct as_of || faction) = count(distinct as_of)
)

select
    party_factions.term_started_on as term_start_on,
    party_factions.house,
    parties.faction,
    party_factions.faction as name
from party_factions
inner join {{ ref('int_parliament__parties') }} as parties on party_factions.party = parties.party
