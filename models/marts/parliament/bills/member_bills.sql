-- Counts of a member's bills by the furthest stage reached, and of their amendments. One row per member and
-- session.
with credits as (
    select
        *,
        amendment_id is null and not is_as_chair as is_own_bill
    from {{ ref('bill_credits') }}
)

select
    session,
    member_id,
    member_name,
    count(*) filter (is_own_bill) as bill_count,
    count(*) filter (is_own_bill and is_lead) as led_bill_count,
    count(*) filter (is_own_bill and stage = 'submitted') as only_submitted_count,
    {% for stage in ['referred', 'voted', 'passed_one_house', 'enacted'] %}
        count(*) filter (is_own_bill and stage = '{{ stage }}') as {{ stage }}_count,
    {% endfor %}
    count(*) filter (is_as_chair) as chaired_bill_count,
    count(amendment_id) as amendment_count,
    count(amendment_id) filter (is_enacted) as adopted_amendment_count
from credits
group by session, member_id, member_name
