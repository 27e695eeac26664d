-- How much each of P1 to P5 contributes to the differences between members' totals. One row per session,
-- house and score.
--
-- share = cov(score, total) / var(total). A missing score counts as 0, so that the shares sum to 1.
with components as (
    select * from {{ ref('int_parliament__member_components') }}
),

totals as (
    select
        member_id,
        session,
        house,
        total,
        total_balanced
    from {{ ref('member_scores') }}
    where total is not null
),

present as (
    select distinct
        session,
        house,
        score
    from components
),

moments as (
    select
        present.session,
        present.house,
        present.score,
        count(components.member_id) as member_count,
        favg(components.adjusted_value order by totals.member_id) as mean,
        max(components.deviation) as standard_deviation,
        covar_pop(coalesce(components.adjusted_value, 0), totals.total order by totals.member_id)
            as covariance,
        var_pop(totals.total order by totals.member_id) as variance,
        covar_pop(coalesce(components.balanced_value, 0), totals.total_balanced order by totals.member_id)
            as balanced_covariance,
        var_pop(totals.total_balanced order by totals.member_id) as balanced_variance
    from present
    inner join totals on present.session = totals.session and present.house = totals.house
    left join components
        on totals.member_id = components.member_id
            and totals.session = components.session
            and present.score = components.score
    group by present.session, present.house, present.score
)

select
    session,
    house,
    score,
    member_count,
    mean,
    standard_deviation,
    if(round(sqrt(variance), 9) > 0, covariance / variance, null) as variance_share,
    if(round(sqrt(balanced_variance), 9) > 0, balanced_covariance / balanced_variance, null)
        as balanced_variance_share
from moments
