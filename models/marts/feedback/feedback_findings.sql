{{ config(alias='findings') }}

-- Problems in the feedback loop that are not bad input, such as a skipped cycle. One row per finding.
with cycles as (
    select
        *,
        lag(cycle) over (order by cycle) as previous_cycle
    from {{ ref('cycles') }}
),

versions as (
    select * from {{ ref('kb_versions') }}
),

findings as (
    select * from {{ ref('int_feedback__sheet_findings') }}
    union all by name
    select * from {{ ref('int_feedback__decision_findings') }}
    union all by name
    select
        'several_tickers' as kind,
        cycle,
        'One ticker a cycle is advised; this has ' || array_to_string(tickers, ', ') || '.' as detail
    from cycles
    where len(tickers) > 1
    union all by name
    select
        'cycle_missing' as kind,
        cycle,
        'The last cycle before it is ' || previous_cycle || ', so every signal starts anew.' as detail
    from cycles
    where cycle - previous_cycle > 1
    union all by name
    select
        'kb3_example_in_rerun' as kind,
        kb_version,
        ticker,
        'The KB holds this ticker as an example, so its agreement proves little.' as detail
    from {{ ref('regression_tickers') }}
    where is_kb3_example
    union all by name
    select
        'y_rating_changed' as kind,
        kb_version,
        ticker,
        claim_id,
        printf('Y is %g here and %g in the baseline.', y_confidence, baseline_y_confidence) as detail,
        path,
        place
    from {{ ref('regression_claims') }}
    where y_confidence != baseline_y_confidence
    union all by name
    select
        'baseline_not_rerun' as kind,
        kb_version,
        case
            when baseline_version is null then 'The setting baseline_version names no known version.'
            else 'regression/ has no ratings under ' || baseline_version || ' to compare it with.'
        end as detail
    from {{ ref('regressions') }}
    where baseline_version is null or (status = 'incomplete' and claim_count is null)
    union all by name
    select
        'current_version_not_passed' as kind,
        versions.kb_version,
        'Its regression status is ' || regressions.status || ', so `kb apply` refuses.' as detail
    from {{ ref('regressions') }} as regressions
    inner join versions on regressions.kb_version = versions.kb_version
    where versions.is_current and regressions.status != 'pass'
)

select
    kind,
    cycle,
    ticker,
    claim_id,
    kb_version,
    candidate_id,
    detail,
    path,
    place
from findings
