select
    bill_id,
    amendment_id
from {{ ref('bill_credits') }}
group by bill_id, amendment_id
having
    fsum(contribution_ratio) > 1 + 1e-9
    or fsum(credit) > max(weight) * (1 + 1e-9)
    or count(distinct session) > 1
    or count(distinct member_id) < count(*)
    or (amendment_id is null and starts_with(bill_id, '閣法'))
