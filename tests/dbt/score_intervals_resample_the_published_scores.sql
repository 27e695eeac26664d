-- With every unit at weight 1, what is resampled gives each score of member_scores, and no other.
with scores as (
    select
        session,
        member_id,
        unnest({{ all_scores() }}) as score,
        unnest([{{ all_scores() | join(', ') }}]) as value
    from {{ ref('member_scores') }}
),

resampled as (
    select * from {{ ref('int_parliament__bands') }}
    where variation = ''
)

select
    scores.member_id,
    scores.score
from scores
full join resampled
    on scores.session = resampled.session
        and scores.member_id = resampled.member_id
        and scores.score = resampled.score
where
    (scores.value is null) != (resampled.value is null)
    or abs(scores.value - resampled.value) > 1e-9 * greatest(abs(scores.value), 1)
