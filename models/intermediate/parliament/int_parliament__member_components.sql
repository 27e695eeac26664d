-- One row per member, session and score. V_adjusted = V_raw × σ_mode, question by question; then P1 is pooled
-- over characters, P2 over requests, and P3 is summed.
with question_scores as (
    select * from {{ ref('int_parliament__question_scores') }}
    where member_id is not null
),

factors as (
    select * from {{ ref('modality_factors') }}
),

sums as (
    select
        question_scores.member_id,
        question_scores.session,
        question_scores.score,
        count(*) as item_count,
        sum(question_scores.base) as base,
        fsum(question_scores.amount) as raw_sum,
        fsum(question_scores.amount * factors.sigma) as adjusted_sum
    from question_scores
    inner join factors
        on question_scores.session = factors.session
            and question_scores.score = factors.score
            and question_scores.modality = factors.modality
    group by question_scores.member_id, question_scores.session, question_scores.score
)

select
    member_id,
    session,
    score,
    item_count,
    base,
    raw_sum / if(score = 'p3', 1, base) as raw_value,
    adjusted_sum / if(score = 'p3', 1, base) as adjusted_value
from sums
