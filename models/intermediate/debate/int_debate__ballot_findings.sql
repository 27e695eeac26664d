{{ config(materialized='view') }}

-- Missing ballots and scores, totals that disagree, and votes for the side with fewer points. One row per
-- finding.
with debates as (
    select * from {{ ref('debates') }}
),

ballots as (
    select * from {{ ref('ballots') }}
),

missing_ballots as (
    select * from {{ ref('int_debate__missing_ballots') }}
),

marks as (
    select * from {{ ref('int_debate__marks') }}
),

totals as (
    select * from {{ ref('int_debate__totals') }}
),

other_totals as (
    select
        *,
        concat_ws(
            ' and ',
            if(criteria_total != total, 'its criteria sum to ' || {{ points_text('criteria_total') }}, null),
            if(written_total != total, 'its text says ' || {{ points_text('written_total') }}, null),
            if(stored_total != total, 'the log stores ' || {{ points_text('stored_total') }}, null)
        ) as others
    from totals
    where total != criteria_total or total != written_total or total != stored_total
)

select
    debate_id,
    'missing_ballot' as rule,
    judge_id,
    null as side,
    null as criterion,
    judge_id || if(is_required, ' has no ballot.', ' was asked for a ballot and gave none.') as message
from missing_ballots
union all by name
select
    debates.debate_id,
    'missing_ballot' as rule,
    'The debate has no ballot.' as message
from debates
anti join missing_ballots on debates.debate_id = missing_ballots.debate_id
where debates.ballot_count = 0
union all by name
select
    debate_id,
    'missing_score' as rule,
    judge_id,
    side,
    criterion,
    format('{} gives {} no score for {}.', judge_id, side, criterion) as message
from marks
where score is null
union all by name
select
    debate_id,
    'missing_score' as rule,
    judge_id,
    side,
    concat(
        format('{} gives {} no readable score.', judge_id, side),
        ' The stored ' || {{ points_text('stored_total') }} || ' is what the log holds in place of one.'
    ) as message
from totals
where total is null and missing_count is null
union all by name
select
    debate_id,
    'total_mismatch' as rule,
    judge_id,
    side,
    format(
        '{}''s total for {} counts as {}, {}, although {}.',
        judge_id,
        side,
        {{ points_text('total') }},
        if(total_source = 'criteria', 'the sum of its criteria', 'as its text says'),
        others
    ) as message
from other_totals
union all by name
select
    debate_id,
    'low_point_win' as rule,
    judge_id,
    vote as side,
    format(
        '{} votes for {} but scores A {} and N {}.',
        judge_id,
        vote,
        {{ points_text('total_a') }},
        {{ points_text('total_n') }}
    ) as message
from ballots
where is_low_point_win
