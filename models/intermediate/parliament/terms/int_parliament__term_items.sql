{{ config(materialized='view') }}

-- The items behind members' scores that fall in a known term of office (任期). One row per member, session,
-- score, summand and item.
select * from {{ ref('int_parliament__dated_items') }}
where term_start_on is not null
