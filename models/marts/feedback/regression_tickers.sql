-- The regression test of a knowledge-base version, stock by stock. One row per later version with a rerun and
-- ticker of the baseline.
with comparisons as (
    select * from {{ ref('int_feedback__comparisons') }}
    where ticker is not null
)

select
    comparisons.kb_version,
    comparisons.ticker,
    comparisons.claim_count,
    comparisons.missing_claim_count,
    comparisons.mean_abs_deviation,
    comparisons.baseline_mean_abs_deviation,
    comparisons.mean_change,
    comparisons.large_gap_count,
    comparisons.baseline_large_gap_count,
    comparisons.mean_change <= {{ parameter('feedback', 'regression_ticker_tolerance') }} as is_within_limit,
    exists(
        select 1 from {{ ref('int_feedback__kb3_examples') }} as examples
        where examples.ticker = comparisons.ticker
            and {{ is_kb3_example_at('examples', 'comparisons.kb_version') }}
    ) as is_kb3_example
from comparisons
