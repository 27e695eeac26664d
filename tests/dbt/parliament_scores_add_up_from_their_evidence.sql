with by_request as (
    select
        question_id,
        fsum(specificity) as specificity_sum,
        avg(cast(is_met as integer)) as coverage
    from {{ ref('requests') }}
    group by question_id
),

by_exchange as (
    select
        member_id,
        session,
        fsum(svdp) as p3_raw
    from {{ ref('exchanges') }}
    where is_credited
    group by member_id, session
)

select exchanges.question_id as subject
from {{ ref('exchanges') }} as exchanges
left join by_request on exchanges.question_id = by_request.question_id
where
    abs(coalesce(exchanges.specificity_sum, -1) - coalesce(by_request.specificity_sum, -1)) > 1e-6
    or abs(coalesce(exchanges.coverage, -1) - coalesce(by_request.coverage, -1)) > 1e-6
union all
select scores.member_id as subject
from {{ ref('member_scores') }} as scores
left join by_exchange on scores.member_id = by_exchange.member_id and scores.session = by_exchange.session
where abs(coalesce(scores.p3_raw, -1) - coalesce(by_exchange.p3_raw, -1)) > 1e-6
