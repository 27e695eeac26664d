-- How far ranking members by a total is ranking them by faction size. One row per session, house and measure.
with scores as (
    select * from {{ ref('member_scores') }}
    where seats is not null
),

measured as (
    {% for measure in ['total', 'p6', 'total_balanced', 'p6_balanced'] %}
        select
            session,
            house,
            member_id,
            seats,
            '{{ measure }}' as measure,
            round({{ measure }}, 9) as value
        from scores
        where {{ measure }} is not null
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- Tied members share the mean of their ranks, and a tie for the last top place leaves all of them out.
ranked as (
    select
        *,
        seats <= {{ parameter('parliament', 'small_faction_seats') }} as is_small,
        count(*) over by_value <= {{ parameter('parliament', 'top_member_count') }} as is_top,
        (rank() over by_value + count(*) over by_value) / 2 as value_rank,
        (rank() over by_seats + count(*) over by_seats) / 2 as seats_rank
    from measured
    window
        by_value as (partition by session, house, measure order by value desc),
        by_seats as (partition by session, house, measure order by seats desc)
)

select
    session,
    house,
    measure,
    count(*) as member_count,
    if(min(value) < max(value) and min(seats) < max(seats), corr(value, seats order by member_id), null)
        as seats_correlation,
    if(seats_correlation is not null, corr(value_rank, seats_rank order by member_id), null)
        as seats_rank_correlation,
    count(*) filter (is_small) / count(*) as small_faction_share,
    count(*) filter (is_top) as top_count,
    count(*) filter (is_top and is_small) / nullif(top_count, 0) as small_faction_top_share
from ranked
group by session, house, measure
