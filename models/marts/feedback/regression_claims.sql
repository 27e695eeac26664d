-- Each claim's scores under a knowledge-base version beside those under the baseline. One row per later
-- version with a rerun and claim of the baseline.
with versions as (
    select * from {{ ref('kb_versions') }}
),

reruns as (
    select * from {{ source('feedback', 'feedback_reruns') }}
    where y_confidence is not null
),

baseline as (
    select
        reruns.*,
        versions.position
    from reruns
    inner join versions on reruns.kb_version = versions.kb_version
    where versions.is_baseline
)

select
    versions.kb_version,
    baseline.ticker,
    baseline.claim_id,
    reruns.ai_confidence,
    reruns.y_confidence,
    {{ deviation('reruns.ai_confidence', 'reruns.y_confidence') }} as deviation,
    baseline.ai_confidence as baseline_ai_confidence,
    baseline.y_confidence as baseline_y_confidence,
    {{ deviation('baseline.ai_confidence', 'baseline.y_confidence') }} as baseline_deviation,
    reruns.path,
    reruns.place
from versions
inner join baseline on versions.position > baseline.position
left join reruns
    on versions.kb_version = reruns.kb_version
        and baseline.ticker = reruns.ticker
        and baseline.claim_id = reruns.claim_id
where versions.rerun_claim_count > 0
