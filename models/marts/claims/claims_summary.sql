{{ config(alias='summary') }}

-- How many cases are Gold, and what keeps the others from it. One row per reason that occurs.
with cases as (
    select * from {{ ref('cases') }}
)

select
    split_part(gold_reason, ':', 1) as reason,
    is_gold,
    count(*) as case_count,
    count(*) / sum(count(*)) over () as case_share,
    count(*) filter (where is_gold_strict) as strict_case_count,
    count(*) filter (where claim_count = 0) as untagged_case_count
from cases
group by reason, is_gold
