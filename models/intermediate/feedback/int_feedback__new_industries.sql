-- Candidates for a new worked example: stocks of a new industry that the analyst rates differently. One row
-- per ticker and cycle in which it qualifies.
--
-- The Wasserstein distance of two sets of ratings is the area between their cumulative distributions.
with ratings as (
    select * from {{ ref('int_feedback__peer_ratings') }}
),

sizes as (
    select
        ticker,
        cycle,
        industry,
        count(own_evaluation_id) as own_count,
        count(*) - count(own_evaluation_id) as peer_count,
        list(own_evaluation_id order by own_evaluation_id) filter (where own_evaluation_id is not null)
            as evaluation_ids
    from ratings
    group by ticker, cycle, industry
),

steps as (
    select
        ticker,
        cycle,
        lead(y_confidence) over ascending - y_confidence as width,
        sum(count(own_evaluation_id)) over ascending as own_below,
        sum(count(*) - count(own_evaluation_id)) over ascending as peers_below
    from ratings
    group by ticker, cycle, y_confidence
    window ascending as (partition by ticker, cycle order by y_confidence)
),

distances as (
    select
        sizes.*,
        round(
            sum(
                steps.width * abs(steps.own_below * sizes.peer_count - steps.peers_below * sizes.own_count)
            ) / any_value(sizes.own_count * sizes.peer_count),
            9
        ) as distance
    from sizes
    inner join steps on sizes.ticker = steps.ticker and sizes.cycle = steps.cycle
    where sizes.own_count >= {{ feedback_limit('fewshot_rating_count') }} and sizes.peer_count > 0
    group by all
)

select
    'fewshot-' || ticker as candidate_id,
    cycle,
    'new_fewshot' as type,
    ticker || '（' || industry || '）の評価例' as name,
    industry || ' の銘柄に対するYの評価例。既存の例とは納得度の分布が異なる。' as description,
    printf('Its %d ratings lie %.1f points (Wasserstein) from those of its peers.', own_count, distance)
        as note,
    distance,
    1 as reproduction_count,
    evaluation_ids
from distances
where distance >= {{ parameter('feedback', 'fewshot_distance') }}
