{{ config(alias='findings') }}

-- Breaches of a debate's rules, and gaps in its record. One row per finding.
with findings as (
    select * from {{ ref('int_debate__turn_findings') }}
    union all by name
    select * from {{ ref('int_debate__ballot_findings') }}
),

debates as (
    select * from {{ ref('debates') }}
),

ballots as (
    select * from {{ ref('ballots') }}
)

select
    findings.debate_id,
    findings.rule,
    findings.judge_id,
    findings.turn_number,
    findings.side,
    findings.stage,
    findings.criterion,
    findings.message,
    coalesce(ballots.path, debates.path) as path,
    coalesce(ballots.place, debates.place) as place
from findings
inner join debates on findings.debate_id = debates.debate_id
left join ballots on findings.debate_id = ballots.debate_id and findings.judge_id = ballots.judge_id
