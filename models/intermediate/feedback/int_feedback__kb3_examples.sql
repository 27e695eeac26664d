-- The stocks that the knowledge base holds as worked examples (KB3), with the versions that hold them. One
-- row per listed example, and one per example that a version added.
with added as (
    select
        upper(regexp_extract(changes.target, '(?i)fewshot_([^/]+?)(?:\.md)?$', 1)) as ticker,
        changes.version as since_version,
        versions.rolled_back
    from {{ source('feedback', 'feedback_kb_changes') }} as changes
    inner join {{ source('feedback', 'feedback_kb_versions') }} as versions
        on changes.version = versions.version
)

select
    ticker,
    industry,
    kb_version as since_version,
    null as only_version,
    true as is_listed
from {{ source('feedback', 'feedback_kb3_examples') }}
union all
select
    ticker,
    null as industry,
    since_version,
    case when rolled_back then since_version end as only_version,
    false as is_listed
from added
where ticker != ''
