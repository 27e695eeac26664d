{{ config(alias='sources') }}

-- The sources that a site report lists, and whether each is strong enough to rule a site out. One row per
-- report and listed source.
with sources as (
    select * from {{ source('location', 'location_sources') }}
),

tiers as (
    select * from {{ ref('location_source_tiers') }}
),

search_urls as (
    {{ search_page_urls('sources') }}
)

select
    sources.report_id,
    sources.source_index,
    sources.source_id,
    sources.title,
    sources.url,
    sources.publisher,
    sources.checked_at as checked_text,
    sources.checked_on,
    sources.as_of,
    sources.supports,
    sources.tier,
    coalesce(tiers.can_carry_blocker, true)
    and coalesce(sources.url, sources.title, sources.publisher) is not null as can_carry_blocker,
    search_urls.url is not null as is_search_page
from sources
left join tiers on sources.tier = tiers.tier
left join search_urls on sources.url = search_urls.url
