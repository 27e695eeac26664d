-- The links from claims to sources, with their strength and faults. One row per link.
with evidence as (
    select * from {{ source('claims', 'claims_evidence') }}
),

sources as (
    select * from {{ source('claims', 'claims_sources') }}
),

evidence_types as (
    select * from {{ ref('claims_evidence_types') }}
),

search_urls as (
    {{ search_page_urls('sources') }}
)

select
    evidence.case_id,
    evidence.claim_id,
    evidence.evidence_index,
    evidence.source_index,
    sources.url,
    evidence.evidence_type,
    evidence_types.strength,
    evidence.is_verified,
    sources.url is null
    and (evidence.source_index is not null or coalesce(evidence_types.strength > 0, false)) as is_dangling,
    search_urls.url is not null as is_search_page,
    evidence.excerpt,
    sources.other_fields as source_fields
from evidence
left join sources on evidence.case_id = sources.case_id and evidence.source_index = sources.source_index
left join evidence_types on evidence.evidence_type = evidence_types.evidence_type
left join search_urls on sources.url = search_urls.url
