-- A member's P2 and P3 by the kind of proceeding. One row per member, session and venue.
with exchanges as (
    select * from {{ ref('exchanges') }}
    where is_credited and member_id is not null
)

select
    session,
    member_id,
    venue,
    count(*) as exchange_count,
    cast(coalesce(sum(request_count) filter (specificity_sum is not null), 0) as bigint)
        as scored_request_count,
    favg(answer_rate) as answer_rate,
    fsum(specificity_sum) / nullif(scored_request_count, 0) as specificity,
    fsum(svdp) as svdp
from exchanges
group by session, member_id, venue
