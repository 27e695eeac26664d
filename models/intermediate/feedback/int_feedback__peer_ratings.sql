-- The analyst's ratings of a stock from a new industry and of its peers so far. One row per such ticker,
-- cycle and rating.
--
-- The peers are the knowledge base's worked examples (KB3) or, without a list of those, the stocks of earlier
-- cycles. An industry is new if no peer belongs to it.
with sheets as (
    select
        ticker,
        cycle,
        kb_version,
        first(industry ignore nulls) over (partition by ticker order by cycle) as industry,
        min(cycle) over (partition by ticker) as first_cycle
    from {{ ref('sheets') }}
),

examples as (
    select * from {{ ref('int_feedback__kb3_examples') }}
),

peers as (
    select
        sheets.ticker,
        sheets.cycle,
        examples.ticker as peer,
        examples.industry
    from sheets
    inner join examples on {{ is_kb3_example_at('examples', 'sheets.kb_version') }}
    union
    select
        sheets.ticker,
        sheets.cycle,
        earlier.ticker as peer,
        earlier.industry
    from sheets
    inner join sheets as earlier on sheets.first_cycle > earlier.cycle
    where (select count(*) filter (where examples.is_listed) from examples) = 0
),

newcomers as (
    select
        sheets.ticker,
        sheets.cycle,
        sheets.industry,
        list(distinct peers.peer) as peers
    from sheets
    inner join peers on sheets.ticker = peers.ticker and sheets.cycle = peers.cycle
    left join sheets as peer_sheets on peers.peer = peer_sheets.ticker and sheets.cycle >= peer_sheets.cycle
    where sheets.industry is not null
    group by sheets.ticker, sheets.cycle, sheets.industry
    having bool_or(lower(coalesce(peers.industry, peer_sheets.industry)) = lower(sheets.industry)) is not true
),

ratings as (
    select * from {{ ref('evaluations') }}
    where y_confidence is not null
),

-- An example that was rated before the first cycle is known only from the regression files.
rerun_ratings as (
    select
        ticker,
        arg_min(y_confidence, {{ version_order('kb_version') }}) as y_confidence
    from {{ source('feedback', 'feedback_reruns') }}
    where y_confidence is not null
    group by ticker, claim_id
)

select
    newcomers.ticker,
    newcomers.cycle,
    newcomers.industry,
    ratings.y_confidence,
    case when ratings.ticker = newcomers.ticker then ratings.evaluation_id end as own_evaluation_id
from newcomers
inner join ratings
    on newcomers.cycle >= ratings.cycle
        and (newcomers.ticker = ratings.ticker or list_contains(newcomers.peers, ratings.ticker))
union all
select
    newcomers.ticker,
    newcomers.cycle,
    newcomers.industry,
    rerun_ratings.y_confidence,
    null as own_evaluation_id
from newcomers
inner join rerun_ratings on list_contains(newcomers.peers, rerun_ratings.ticker)
anti join ratings on rerun_ratings.ticker = ratings.ticker and newcomers.cycle >= ratings.cycle
