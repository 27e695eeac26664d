{{ config(materialized='table') }}

with seats as (
    select * from {{ source('parliament', 'seats') }}
),

keyed as (
    select
        seats.*,
        {{ name_key('seats.name') }} as name_key,
        {{ name_key('seats.legal_name') }} as legal_name_key,
        {{ name_key("split_part(seats.name, ' ', 1)") }} as surname_key,
        {{ name_key("split_part(seats.name, ' ', 2)") }} as given_name_key,
        {{ party('seats.faction') }} as party,
        {{ term_start('seats.house', 'seats.as_of') }} as term_started_on
    from seats
)

select
    * exclude (record_id),
    row_number() over (order by as_of, house, name_key, faction, district) as seat_number,
    -- Campaign names put the surname or the given name in kana: 漆間譲司 is also うるま譲司.
    list_distinct([
        name_key,
        legal_name_key,
        if(given_name_key != '' and reading like '% %', split_part(reading, ' ', 1) || given_name_key, null),
        if(given_name_key != '' and reading like '% %', surname_key || split_part(reading, ' ', 2), null)
    ]) as spellings
from keyed
