-- Whether each knowledge-base version passes the regression test against the baseline. One row per version
-- after the baseline.
with versions as (
    select * from {{ ref('kb_versions') }}
),

baseline as (
    select * from versions
    where is_baseline
),

wholes as (
    select
        *,
        mean_change <= {{ parameter('feedback', 'regression_mean_tolerance') }} as is_mean_within_limit,
        case
            when claim_count > 0 then large_gap_count <= baseline_large_gap_count
        end as is_large_gap_count_within_limit
    from {{ ref('int_feedback__comparisons') }}
    where ticker is null
),

tickers as (
    select
        kb_version,
        bool_and(is_within_limit) as is_every_ticker_within_limit,
        first(ticker order by mean_change desc, ticker asc) filter (where claim_count > 0) as worst_ticker,
        max(mean_change) as worst_ticker_change,
        list(ticker order by ticker) filter (where is_kb3_example) as kb3_tickers
    from {{ ref('regression_tickers') }}
    group by kb_version
)

select
    versions.kb_version,
    baseline.kb_version as baseline_version,
    case
        when versions.rerun_claim_count = 0 then 'untested'
        when wholes.kb_version is null or wholes.missing_claim_count > 0 then 'incomplete'
        when wholes.is_mean_within_limit
            and wholes.is_large_gap_count_within_limit
            and tickers.is_every_ticker_within_limit then 'pass'
        else 'fail'
    end as status,
    wholes.claim_count,
    wholes.missing_claim_count,
    wholes.mean_abs_deviation,
    wholes.baseline_mean_abs_deviation,
    wholes.mean_change,
    wholes.large_gap_count,
    wholes.baseline_large_gap_count,
    wholes.is_mean_within_limit,
    wholes.is_large_gap_count_within_limit,
    tickers.is_every_ticker_within_limit,
    tickers.worst_ticker,
    tickers.worst_ticker_change,
    tickers.kb3_tickers
from versions
left join baseline on true
left join wholes on versions.kb_version = wholes.kb_version
left join tickers on versions.kb_version = tickers.kb_version
where baseline.position is null or versions.position > baseline.position
