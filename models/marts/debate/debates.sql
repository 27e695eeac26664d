-- The result of each debate, by points and by votes. One row per debate.
with rubrics as (
    select * from {{ ref('int_debate__rubrics') }}
),

ballots as (
    select * from {{ ref('ballots') }}
),

short_panels as (
    select distinct debate_id from {{ ref('int_debate__missing_ballots') }}
    where is_required
),

tallies as (
    select
        rubrics.debate_id,
        count(ballots.judge_id) as ballot_count,
        bool_and(coalesce(ballots.is_complete, false) and short_panels.debate_id is null) as is_complete,
        if(count(ballots.total_a) = count(*), sum(ballots.total_a), null) as points_a,
        if(count(ballots.total_n) = count(*), sum(ballots.total_n), null) as points_n,
        count(*) filter (ballots.vote = 'A') as votes_a,
        count(*) filter (ballots.vote = 'N') as votes_n
    from rubrics
    left join ballots on rubrics.debate_id = ballots.debate_id
    left join short_panels on rubrics.debate_id = short_panels.debate_id
    group by rubrics.debate_id
)

select
    rubrics.debate_id,
    if(tallies.is_complete, 'complete', 'incomplete') as status,
    cast(tallies.points_a as decimal(18, 3)) as points_a,
    cast(tallies.points_n as decimal(18, 3)) as points_n,
    tallies.votes_a,
    tallies.votes_n,
    if(tallies.is_complete, {{ leading_side('tallies.points_a', 'tallies.points_n') }}, null) as winner,
    if(tallies.is_complete, {{ leading_side('tallies.votes_a', 'tallies.votes_n') }}, null)
        as winner_by_votes,
    tallies.ballot_count,
    rubrics.rubric,
    rubrics.topic,
    rubrics.held_on,
    rubrics.participant_a,
    rubrics.participant_n,
    rubrics.path,
    rubrics.place
from rubrics
inner join tallies on rubrics.debate_id = tallies.debate_id
