-- A repeatable, stratified sample of cases to break into claims first. One row per sampled case.
with cases as (
    select
        *,
        md5({{ parameter('claims', 'pilot_sample_seed') }} || ':' || case_id) as lot
    from {{ ref('cases') }}
),

strata as (
    select
        *,
        count(*) over (partition by outcome, assigned_tier) as stratum_case_count,
        row_number() over (partition by outcome, assigned_tier order by lot, case_id) as stratum_rank
    from cases
),

-- First one case from every stratum, then the rest by Sainte-Laguë's divisors. That keeps the sample
-- proportional, and a larger sample only adds cases.
drawn as (
    select
        *,
        row_number() over (
            order by stratum_rank > 1, (2 * stratum_rank - 1) / stratum_case_count, lot, case_id
        ) as sample_rank
    from strata
)

select
    sample_rank,
    case_id,
    target_name,
    outcome,
    assigned_tier,
    claim_count > 0 as is_tagged,
    gold_reason,
    stratum_case_count,
    count(*) over (partition by outcome, assigned_tier) as stratum_sample_count,
    path,
    place
from drawn
where sample_rank <= {{ parameter('claims', 'pilot_sample_size') }}
