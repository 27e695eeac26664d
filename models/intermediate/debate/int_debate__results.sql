{{ config(materialized='view') }}

-- The outcome of each complete debate for each side: 1 for a win, 0.5 for a draw, 0 for a loss. One row per
-- debate and named participant.
--
-- A debate against oneself says nothing about strength, so it is left out.
with debates as (
    select * from {{ ref('debates') }}
    where status = 'complete' and participant_a is distinct from participant_n
),

sides as (
    select
        debate_id,
        unnest(['A', 'N']) as side,
        unnest([participant_a, participant_n]) as participant,
        unnest([participant_n, participant_a]) as opponent,
        unnest([points_a, points_n]) as points,
        unnest([points_n, points_a]) as points_against,
        unnest([votes_a, votes_n]) as votes,
        winner,
        winner_by_votes
    from debates
)

select
    participant,
    debate_id,
    opponent,
    points,
    points_against,
    votes,
    case winner when side then 1 when 'draw' then 0.5 else 0 end as outcome,
    winner_by_votes = side as is_win_by_votes
from sides
where participant is not null
