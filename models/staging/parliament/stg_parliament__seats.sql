{{ config(materialized='table') }}

-- The rosters, with the keys by which names are matched. One row per member on a dated roster.
with seats as (
    select * exclude (record_id) from {{ source('parliament', 'seats') }}
),

names as (
    select distinct
        name,
        legal_name,
        reading
    from seats
),

keyed as (
    select
        names.*,
        {{ id_name('names.name') }} as id_name,
        {{ written_name('names.name') }} as written_name,
        {{ name_key('names.name') }} as name_key,
        {{ name_key('names.legal_name') }} as legal_name_key,
        {{ name_key("split_part(names.name, ' ', 1)") }} as surname_key,
        {{ name_key("split_part(names.name, ' ', 2)") }} as given_name_key,
        {{ in_hiragana(plain_text('names.reading')) }} as reading_key,
        {{ name_key("split_part(names.reading, ' ', 1)") }} as surname_reading,
        {{ name_key("split_part(names.reading, ' ', 2)") }} as given_name_reading
    from names
)

select
    seats.*,
    keyed.* exclude (name, legal_name, reading),  -- noqa: RF02
    {{ term_start('seats.house', 'seats.as_of') }} as term_started_on,
    row_number() over (
        order by seats.as_of, seats.house, keyed.id_name, seats.faction, seats.district, seats.name
    ) as seat_number,
    -- Campaign names put the surname or the given name in kana: 漆間譲司 is also うるま譲司.
    list_sort(list_distinct([keyed.name_key, keyed.legal_name_key] || if(
        keyed.given_name_key != '' and keyed.given_name_reading != '',
        [keyed.surname_reading || keyed.given_name_key, keyed.surname_key || keyed.given_name_reading],
        []
    ))) as spellings
from seats
inner join keyed
    on seats.name = keyed.name
        and seats.legal_name is not distinct from keyed.legal_name
        and seats.reading is not distinct from keyed.reading
