-- Contradictions that are not flagged, or that name no existing claim. One row per finding.
with claims as (
    select * from {{ ref('claims') }}
),

links as (
    select
        case_id,
        claim_id,
        is_core,
        unnest(contradictions) as other_id
    from claims
),

-- A contradiction holds both ways, whichever of the two claims names the other.
pairs as (
    select
        case_id,
        claim_id,
        other_id
    from links
    union
    select
        case_id,
        other_id as claim_id,
        claim_id as other_id
    from links
)

select
    claims.case_id,
    claims.claim_id,
    'unflagged_contradiction' as rule,
    true as is_blocking,
    format(
        'Claim {} is linked with core claim {} as a contradiction, but lacks contradicts_core. '
        || 'Settle the contradiction, or set the flag.',
        claims.claim_id, pairs.other_id
    ) as message
from pairs
inner join claims on pairs.case_id = claims.case_id and pairs.claim_id = claims.claim_id
inner join claims as others on pairs.case_id = others.case_id and pairs.other_id = others.claim_id
where others.is_core and not claims.contradicts_core

union all

select
    links.case_id,
    links.claim_id,
    'dangling_contradiction' as rule,
    links.is_core as is_blocking,
    format(
        'Claim {} lists {} under contradictions, and the case has no such claim. Correct or remove the id.',
        links.claim_id, links.other_id
    ) as message
from links
anti join claims on links.case_id = claims.case_id and links.other_id = claims.claim_id
