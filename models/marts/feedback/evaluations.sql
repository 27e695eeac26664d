-- The AI's score for each claim beside that of the analyst, Y. One row per ticker, cycle and claim.
with given as (
    select * from {{ source('feedback', 'feedback_evaluations') }}
),

run_claims as (
    select
        ai_claims.*,
        links.cycle
    from {{ source('feedback', 'feedback_ai_claims') }} as ai_claims
    inner join {{ ref('int_feedback__run_links') }} as links on ai_claims.run_id = links.run_id
),

answered as (
    select
        given.* exclude (claim_text),
        coalesce(given.claim_text, run_claims.claim_text) as claim_text,
        run_claims.run_id is not null as is_in_run,
        true as is_on_sheet
    from given
    left join run_claims
        on given.ticker = run_claims.ticker
            and given.cycle = run_claims.cycle
            and given.claim_id = run_claims.claim_id
),

-- Claims that a sheet leaves out are added as unrated, but only if all of its claim ids are in the AI's run.
-- With other ids there is no telling which were left out.
matching_sheets as (
    select
        ticker,
        cycle,
        min(kb_version) as kb_version
    from answered
    group by ticker, cycle
    having bool_and(is_in_run)
),

left_out as (
    select
        run_claims.*,
        matching_sheets.kb_version,
        false as is_on_sheet
    from run_claims
    inner join matching_sheets
        on run_claims.ticker = matching_sheets.ticker and run_claims.cycle = matching_sheets.cycle
    anti join given
        on run_claims.ticker = given.ticker
            and run_claims.cycle = given.cycle
            and run_claims.claim_id = given.claim_id
    where run_claims.ai_confidence is not null
),

claims as (
    select * from answered
    union all by name
    select * from left_out
)

select
    ticker,
    cycle,
    claim_id,
    'c' || cycle || '-' || ticker || '-' || claim_id as evaluation_id,
    ai_confidence,
    y_confidence,
    {{ deviation('ai_confidence', 'y_confidence') }} as deviation,
    abs({{ deviation('ai_confidence', 'y_confidence') }}) > {{ feedback_limit('significant_gap') }}
        as is_significant,
    y_comment,
    generalizable as is_generalizable,
    generalizable_comment,
    rule,
    claim_text,
    kb_version,
    is_on_sheet,
    path,
    place
from claims
