-- What keeps each case from being Gold. One row per case or claim and the condition that it fails.
--
-- Each select is one condition of the Gold rule. A case with no row here is Gold.
with cases as (
    select * from {{ source('claims', 'claims_cases') }}
),

claims as (
    select * from {{ ref('claims') }}
)

select
    cases.case_id,
    null as claim_id,
    1 as precedence,
    'no_core_claims' as rule,
    case
        when cases.case_id in (select tagged.case_id from claims as tagged)
            then 'No claim is core. Set is_core on the claims that state the outcome and the target.'
        else 'The case has no claims. Write core claims for its outcome and its target, and verify them.'
    end as message
from cases
anti join claims on cases.case_id = claims.case_id and claims.is_core

union all

select
    case_id,
    claim_id,
    2 as precedence,
    'unverified_core_claims' as rule,
    case
        when needed_evidence is null
            then format('Core claim {} is an unverifiable {}. Restate it as a fact.', claim_id, claim_type)
        when is_evidence_sufficient
            then format('Core claim {} has verified evidence. Confirm the claim and set verified.', claim_id)
        else format('Core claim {} is not verified. Check it against a {}.', claim_id, needed_evidence)
    end as message
from claims
where is_core and not is_verified

union all

select
    case_id,
    claim_id,
    3 as precedence,
    'contradicting_claims' as rule,
    format('Claim {} contradicts a core claim. Find out which is right and correct the other.', claim_id)
        as message
from claims
where contradicts_core

union all

select
    case_id,
    claim_id,
    4 as precedence,
    'coi_self_core_claims' as rule,
    format('Core claim {} rests on its subject''s own word. Find an independent source.', claim_id) as message
from claims
where is_core and coi = 'self'
