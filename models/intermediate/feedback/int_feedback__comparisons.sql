-- A knowledge-base version beside the baseline, on the claims that both have. One row per version and ticker,
-- and one per version as a whole (ticker null).
with claims as (
    select
        kb_version,
        ticker,
        abs(deviation) as gap,
        case when deviation is not null then abs(baseline_deviation) end as baseline_gap
    from {{ ref('regression_claims') }}
)

select
    kb_version,
    ticker,
    count(gap) as claim_count,
    count(*) - count(gap) as missing_claim_count,
    round(sum(gap) / count(gap), 9) as mean_abs_deviation,
    round(sum(baseline_gap) / count(gap), 9) as baseline_mean_abs_deviation,
    round(sum(gap - baseline_gap) / count(gap), 9) as mean_change,
    count(*) filter (where gap > {{ feedback_limit('large_gap') }}) as large_gap_count,
    count(*) filter (where baseline_gap > {{ feedback_limit('large_gap') }}) as baseline_large_gap_count
from claims
group by kb_version, rollup(ticker)
