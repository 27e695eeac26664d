-- How far a bill had got, according to each input that reports on it. One row per report of a bill in a
-- session.
with states as (
    select * from {{ source('legislation', 'bills') }}
),

votes as (
    select * from {{ ref('bill_votes') }}
),

judged as (
    select
        states.*,
        lower_votes.outcome as lower_outcome,
        upper_votes.outcome as upper_outcome,
        -- A bill is law once the second house passes it unchanged; promulgation follows days later.
        case
            when states.lower_decided_on < states.upper_decided_on then upper_votes.outcome
            when states.upper_decided_on < states.lower_decided_on then lower_votes.outcome
            when lower_votes.outcome = upper_votes.outcome then lower_votes.outcome
        end as second_outcome
    from states
    left join votes as lower_votes on states.lower_result = lower_votes.result
    left join votes as upper_votes on states.upper_result = upper_votes.result
)

select
    * exclude (record_id, is_enacted, lower_outcome, upper_outcome, second_outcome),
    concat_ws('-', kind, submitted_session, number) as bill_id,
    case
        when is_enacted or promulgated_on is not null then 5
        when second_outcome = 'passed' and lower_outcome != 'rejected' and upper_outcome != 'rejected' then 5
        when lower_outcome != 'rejected' or upper_outcome != 'rejected' then 4
        when 'rejected' in (lower_outcome, upper_outcome) then 3
        when referred_on is not null then 2
        else 1
    end as stage_number,
    ['submitted', 'referred', 'voted', 'passed_one_house', 'enacted'][stage_number] as stage,
    least(
        if(coalesce(session, submitted_session) = submitted_session, submitted_on, null),
        referred_on,
        lower_decided_on,
        upper_decided_on
    ) as first_step_on
from judged
